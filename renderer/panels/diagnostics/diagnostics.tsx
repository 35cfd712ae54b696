import type { ReactNode } from 'react';
import { REASONS } from '../../../shared/view/reasons.ts';
import { chooseCommand } from '../../commands/command-list.ts';
import { VIEW_SWITCHES } from '../../commands/view-commands.ts';
import { einsteinClassification, REASON_SWATCHES } from '../../draw/view-modes/einstein-classification.ts';
import { useFrameStats } from '../../editor/frame-stats.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Facts } from '../../ui/facts.tsx';
import { bytes, counted, whole } from '../../ui/figures.ts';
import { LegendRows } from '../legend-rows.tsx';
import { Section } from '../section.tsx';
import { FrameGraph } from './frame-graph.tsx';
import { PlaybackGroups } from './playback-groups.tsx';
import { SelectionHierarchy } from './selection-hierarchy.tsx';
import './diagnostics.css';

export function Diagnostics(): ReactNode {
  return (
    <>
      <div className="section switches">
        {VIEW_SWITCHES.map(({ id, title, keys, checked }) => (
          <Checkbox key={id} label={title} keys={keys?.[0]} read={checked!} apply={() => chooseCommand(id)} />
        ))}
      </div>
      <Frame />
      <PlaybackGroups />
      <Classification />
      <SelectionHierarchy />
    </>
  );
}

function Frame(): ReactNode {
  const { view, drawCalls, residentBytes, frameTimes } = useFrameStats();
  const median = frameTimes.toSorted((a, b) => a - b)[frameTimes.length >> 1] ?? 0;
  return (
    <Section title="Frame" note={`${median.toFixed(1)} ms of script, median`}>
      <FrameGraph times={frameTimes} />
      <Facts
        facts={[
          ['Triangles drawn', whole(view?.trianglesDrawn ?? 0)],
          ['Patches', whole(view?.patches ?? 0)],
          ['Patch triangles', whole(view?.patchTriangles ?? 0)],
          ['Draw calls', whole(drawCalls)],
          ['Residency', bytes(residentBytes)],
        ]}
      />
    </Section>
  );
}

function Classification(): ReactNode {
  const { view, meshlets } = useFrameStats();
  return (
    <Section title="Classification" note={counted(meshlets, 'meshlet')}>
      <div className="shares" aria-hidden>
        {REASONS.map((reason) => (
          <span
            key={reason}
            style={{ flexGrow: view?.reasons[reason], backgroundColor: REASON_SWATCHES[reason].colour }}
          />
        ))}
      </div>
      <LegendRows entries={einsteinClassification.variants[0].legend} />
    </Section>
  );
}
