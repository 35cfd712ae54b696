import { create } from 'zustand';
import { useKeySelection } from './key-selection.ts';
import { useLevel } from './open-level.ts';
import { usePlay } from './play-state.ts';
import { usePanelState } from './panel-state.ts';
import { usePreferences } from './preferences.ts';
import { useRecentFiles } from './recent-files.ts';
import { useScope } from './scope-state.ts';
import { useSelection } from './selection.ts';
import { useToolSettings } from './tool-settings.ts';
import { useTransport } from './transport.ts';
import { useViewSettings } from './view-settings.ts';

/** The first change after a pause shows about a frame later; a stream of them shows this often. */
const FIRST_DELAY_MS = 16;
const INTERVAL_MS = 100;

interface Refresh {
  readonly count: number;
  /** Rises when another level is opened. Panels are keyed by it, so React lets go of the old level. */
  readonly levelSerial: number;
}

/**
 * Panels subscribe to this and read the editor as they render, so an edit never waits for React and
 * a burst of edits renders once.
 */
export const useRefresh = create<Refresh>(() => ({ count: 0, levelSerial: 0 }));

let scheduled: ReturnType<typeof setTimeout> | undefined;
let lastRefresh = -Infinity;
let levelSerial = 0;

function refreshNow(): void {
  clearTimeout(scheduled);
  scheduled = undefined;
  lastRefresh = performance.now();
  useRefresh.setState(({ count }) => ({ count: count + 1, levelSerial }));
}

export function refreshSoon(): void {
  scheduled ??= setTimeout(
    refreshNow,
    Math.max(FIRST_DELAY_MS, lastRefresh + INTERVAL_MS - performance.now()),
  );
}

export function refreshIfDue(): void {
  if (scheduled !== undefined) refreshNow();
}

/** The next click or key must not go to a control that the last one has outdated. */
export function refreshAfterEachInput(): void {
  for (const type of ['click', 'keyup']) addEventListener(type, refreshIfDue);
}

useLevel.subscribe((now, before) => {
  if (now.level === before.level) return refreshSoon();
  levelSerial++;
  // After the other stores have reset, and before any key or click can go to a panel that is to be replaced.
  queueMicrotask(refreshNow);
});
// Or else the focus would go to a field of the last selection, which is about to be replaced.
usePanelState.subscribe(({ focus }, before) => {
  if (focus !== undefined && focus !== before.focus) refreshIfDue();
});
for (const store of [
  useSelection,
  useKeySelection,
  useScope,
  useToolSettings,
  useViewSettings,
  useRecentFiles,
  usePlay,
  useTransport,
  usePreferences,
])
  store.subscribe(refreshSoon);
