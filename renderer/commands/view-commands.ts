import { DETAIL_MODES, type DetailMode } from '../../shared/view/view-options.ts';
import { VIEW_MODES } from '../draw/view-modes/view-modes.ts';
import { camera } from '../editor/camera.ts';
import { usePanelState, type SideTab } from '../editor/panel-state.ts';
import { EXPOSURES, useViewSettings } from '../editor/view-settings.ts';
import type { Command } from './command.ts';

export const DETAIL_LABELS: Readonly<Record<DetailMode, string>> = { auto: 'Auto', on: 'On', off: 'Off' };

export const exposureLabel = (stops: number): string =>
  stops < 0 ? `−${-stops}` : stops > 0 ? `+${stops}` : '0';

const settings = useViewSettings.getState;

export function freezeView(frozen: boolean): void {
  useViewSettings.setState({ frozen: frozen ? (settings().frozen ?? camera()) : undefined });
}

const toggle = (
  key: 'leavesOnly' | 'occlusion' | 'culling' | 'veils' | 'terrainFromFormula',
  title: string,
): Command => ({
  id: `view.${key}`,
  title,
  place: { menu: 'View', section: 'switches' },
  checked: () => settings()[key],
  run: () => useViewSettings.setState({ [key]: !settings()[key] }),
});

export const VIEW_SWITCHES: readonly Command[] = [
  {
    id: 'view.freeze',
    title: 'Freeze View',
    keys: ['Shift+V'],
    place: { menu: 'View', section: 'switches' },
    checked: () => settings().frozen !== undefined,
    run: () => freezeView(!settings().frozen),
  },
  toggle('leavesOnly', 'Draw From Meshlets'),
  toggle('occlusion', 'Occlusion'),
  toggle('culling', 'Culling'),
];

const showTab = (tab: SideTab, title: string, key: string): Command => ({
  id: `view.${tab}`,
  title,
  keys: [key],
  place: { menu: 'View', section: 'panels' },
  run: () => usePanelState.setState({ tab }),
});

export const VIEW_COMMANDS: readonly Command[] = [
  ...VIEW_MODES.map(({ id, label }, index): Command => ({
    id: `view.mode.${id}`,
    title: label,
    keys: index < 9 ? [`Digit${index + 1}`] : [],
    place: { menu: 'View', section: 'modes' },
    checked: () => settings().mode === id,
    run: () => useViewSettings.setState({ mode: id }),
  })),
  ...DETAIL_MODES.map((detail): Command => ({
    id: `view.detail.${detail}`,
    title: `Detail ${DETAIL_LABELS[detail]}`,
    place: { menu: 'View', submenu: 'Einstein Detail', section: 'switches' },
    checked: () => settings().detail === detail,
    run: () => useViewSettings.setState({ detail }),
  })),
  ...EXPOSURES.map((exposure): Command => ({
    id: `view.exposure.${exposure}`,
    title: `Exposure ${exposureLabel(exposure)}`,
    place: { menu: 'View', submenu: 'Lit Exposure', section: 'switches' },
    checked: () => settings().exposure === exposure,
    run: () => useViewSettings.setState({ exposure }),
  })),
  ...VIEW_SWITCHES,
  toggle('veils', 'Show Triggers and Colliders'),
  toggle('terrainFromFormula', 'Shade Terrain From Formula'),
  showTab('inspector', 'Show Inspector', 'I'),
  showTab('diagnostics', 'Show Diagnostics', 'Shift+I'),
];
