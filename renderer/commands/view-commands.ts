import { DETAIL_MODES, type DetailMode } from '../../shared/view/view-options.ts';
import { MODES_BY_USE, VIEW_MODES } from '../draw/view-modes/view-modes.ts';
import { camera } from '../editor/camera.ts';
import { usePanelState, type SideTab } from '../editor/panel-state.ts';
import { EXPOSURES, useViewSettings } from '../editor/view-settings.ts';
import type { Command, MenuPlace } from './command.ts';

export const DETAIL_LABELS: Readonly<Record<DetailMode, string>> = { auto: 'Auto', on: 'On', off: 'Off' };

export const exposureLabel = (stops: number): string =>
  stops < 0 ? `−${-stops}` : stops > 0 ? `+${stops}` : '0';

const DIAGNOSTIC_SWITCH: MenuPlace = { menu: 'View', submenu: 'Diagnostic Switches', section: 'switches' };

const settings = useViewSettings.getState;

export function freezeView(frozen: boolean): void {
  useViewSettings.setState({ frozen: frozen ? (settings().frozen ?? camera()) : undefined });
}

const toggle = (
  key: 'leavesOnly' | 'occlusion' | 'culling' | 'veils' | 'terrainFromFormula',
  title: string,
  place = DIAGNOSTIC_SWITCH,
): Command => ({
  id: `view.${key}`,
  title,
  place,
  checked: () => settings()[key],
  run: () => useViewSettings.setState({ [key]: !settings()[key] }),
});

export const VIEW_SWITCHES: readonly Command[] = [
  {
    id: 'view.freeze',
    title: 'Freeze View',
    keys: ['Shift+V'],
    place: DIAGNOSTIC_SWITCH,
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
  place: { menu: 'View', submenu: 'Panels', section: 'panels' },
  run: () => usePanelState.setState({ tab }),
});

function keysOfMode(id: string): string[] {
  const digit = VIEW_MODES.findIndex((mode) => mode.id === id) + 1;
  return digit <= 9 ? [`Digit${digit}`] : [];
}

export const VIEW_COMMANDS: readonly Command[] = [
  ...MODES_BY_USE.map(({ id, label, forDesign }): Command => ({
    id: `view.mode.${id}`,
    title: label,
    keys: keysOfMode(id),
    place: { menu: 'View', submenu: forDesign ? undefined : 'Diagnostic Views', section: 'modes' },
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
  toggle('veils', 'Show Triggers and Colliders', { menu: 'View', section: 'switches' }),
  toggle('terrainFromFormula', 'Shade Terrain From Formula'),
  showTab('inspector', 'Show Inspector', 'I'),
  showTab('diagnostics', 'Show Diagnostics', 'Shift+I'),
];
