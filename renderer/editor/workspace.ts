import type { StoreApi } from 'zustand';
import { BOTTOM_TABS, SIDE_TABS, usePanelState } from './panel-state.ts';
import { preference, type Preference } from './preferences.ts';
import { ANGLE_STEPS, GRID_STEPS, useToolSettings } from './tool-settings.ts';

const panelSize = (panel: string, usual: number): Preference<number> =>
  preference(`${panel}Pixels`, (stored) => (typeof stored === 'number' && stored > 0 ? stored : usual));

export const PANEL_SIZES = {
  outliner: panelSize('outliner', 204),
  sidePanel: panelSize('sidePanel', 340),
  bottomPanel: panelSize('bottomPanel', 210),
} as const;

/** Puts the tabs, the grid and snapping as they were left, and stores each later change. */
export function rememberWorkspace(): void {
  remember(usePanelState, 'tab', SIDE_TABS);
  remember(usePanelState, 'bottomTab', BOTTOM_TABS);
  remember(useToolSettings, 'gridMetres', GRID_STEPS);
  remember(useToolSettings, 'angleDegrees', ANGLE_STEPS);
  remember(useToolSettings, 'snap', [true, false]);
  remember(useToolSettings, 'magnet', [true, false]);
}

/** A stored value that is not among the `choices` leaves the default. */
function remember<State, Key extends keyof State & string>(
  store: StoreApi<State>,
  key: Key,
  choices: readonly State[Key][],
): void {
  const kept = preference(key, (stored) => stored);
  const value = choices.find((choice) => choice === kept.get());
  if (value !== undefined) store.setState((state) => ({ ...state, [key]: value }));
  store.subscribe((now, before) => now[key] !== before[key] && kept.set(now[key] ?? null));
}
