import type { ReactNode } from 'react';
import { DETAIL_MODES } from '../../../shared/view/view-options.ts';
import { chooseCommand } from '../../commands/command-list.ts';
import { DETAIL_LABELS, exposureLabel } from '../../commands/view-commands.ts';
import { MODES_BY_USE, variantOf, viewModeOf } from '../../draw/view-modes/view-modes.ts';
import { useFrameStats } from '../../editor/frame-stats.ts';
import { keyOf } from '../../editor/key-bindings.ts';
import { LAYOUT_LABELS } from '../../editor/panes.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { EXPOSURES, LAYOUTS, useViewSettings } from '../../editor/view-settings.ts';
import { ChoiceMenu, type Choice } from '../../ui/choice-menu.tsx';
import { whole } from '../../ui/figures.ts';
import { LegendRows } from '../legend-rows.tsx';
import { ClusterCard } from './cluster-card.tsx';
import { whyNoPatches } from './explanations.ts';
import { ProbeNote } from './probe-note.tsx';
import { ScopeBar } from './scope-bar.tsx';
import { ViewBadges } from './view-badges.tsx';
import './overlay.css';

const modeChoices = (): Choice<string>[] =>
  MODES_BY_USE.map(({ id, label, forDesign }) => ({
    value: id,
    heading: forDesign ? undefined : 'Diagnostics',
    label,
    keys: keyOf(`view.mode.${id}`),
  }));
const layoutChoices = (): Choice<string>[] =>
  LAYOUTS.map((layout) => ({
    value: layout,
    label: LAYOUT_LABELS[layout],
    keys: keyOf(`view.layout.${layout}`),
  }));
const DETAIL_CHOICES = DETAIL_MODES.map((detail) => ({ value: detail, label: DETAIL_LABELS[detail] }));
const EXPOSURE_CHOICES = EXPOSURES.map((stops) => ({ value: String(stops), label: exposureLabel(stops) }));

export function ViewportOverlay(): ReactNode {
  usePreferences();
  const settings = useViewSettings();
  const mode = viewModeOf(settings.mode);
  const variant = variantOf(mode, settings.variant);
  return (
    <div className="view-hud">
      <div className="overlay-top">
        <div className="overlay-controls">
          <ChoiceMenu
            label="Layout"
            value={settings.layout}
            choices={layoutChoices()}
            onChoose={(layout) => layout !== settings.layout && chooseCommand(`view.layout.${layout}`)}
          />
          <ChoiceMenu
            label="View mode"
            value={mode.id}
            choices={modeChoices()}
            onChoose={(id) => chooseCommand(`view.mode.${id}`)}
          />
          {mode.variants.length > 1 && (
            <ChoiceMenu
              label="Colour by"
              value={variant.id}
              choices={mode.variants.map(({ id, label }) => ({ value: id, label }))}
              onChoose={(id) => useViewSettings.setState({ variant: id })}
            />
          )}
          {mode.isLit && (
            <ChoiceMenu
              label="Exposure"
              showLabel
              value={String(settings.exposure)}
              choices={EXPOSURE_CHOICES}
              onChoose={(stops) => chooseCommand(`view.exposure.${stops}`)}
            />
          )}
          <ChoiceMenu
            label="Detail"
            showLabel
            value={settings.detail}
            choices={DETAIL_CHOICES}
            onChoose={(detail) => chooseCommand(`view.detail.${detail}`)}
          />
        </div>
        <ViewBadges />
        <ScopeBar />
      </div>
      <div className="overlay-bottom">
        {variant.legend.length > 0 && (
          <section className="card" aria-label="Legend">
            <LegendRows entries={variant.legend} />
            {mode.showsProbes ? (
              <ProbeNote />
            ) : mode.patches === 'hats' ? (
              <PatchNote />
            ) : (
              <footer className="mode-description faint">{mode.description}</footer>
            )}
          </section>
        )}
        {mode.itemPerCluster && <ClusterCard />}
      </div>
    </div>
  );
}

function PatchNote(): ReactNode {
  const { view, building } = useFrameStats();
  const detail = useViewSettings((settings) => settings.detail);
  if (!view) return null;
  const { patches, patchTriangles } = view;
  return (
    <footer>
      <h3>{patches === 0 ? 'No patches' : `${whole(patches)} ${patches === 1 ? 'patch' : 'patches'}`}</h3>
      <p className="faint">
        {patches === 0
          ? whyNoPatches(view, detail, building)
          : `${whole(patchTriangles)} triangles of relief`}
      </p>
    </footer>
  );
}
