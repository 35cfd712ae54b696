import { create } from 'zustand';
import type { Problem } from '../../shared/checks/check.ts';
import type { CheckReport } from '../../shared/checks/checker.ts';
import type { WalkPicture } from '../../shared/checks/walk/walk-picture.ts';
import { viewModeOf } from '../draw/view-modes/view-modes.ts';
import { WorkerStopped } from '../workers/crashes.ts';
import { RemoteChecker } from '../workers/remote-checker.ts';
import { onCameraChange } from './camera.ts';
import { openLevel, useLevel } from './open-level.ts';
import { usePanelState } from './panel-state.ts';
import { useViewSettings } from './view-settings.ts';

/** A larger level is checked only while its problems or its Walkable view are on show. */
const MOST_SOLIDS_UNASKED = 5000;
/** How long edits must pause before a run. Unasked, the camera must rest as well. */
const WATCHED_PAUSE_MS = 150;
const UNASKED_PAUSE_MS = 1000;

interface ChecksState {
  /** `due` and `running` keep the last results, which may be out of date. */
  readonly status: 'off' | 'due' | 'running' | 'done' | 'failed';
  /** Absent until the first run has ended. */
  readonly problems: readonly Problem[] | undefined;
  readonly titles: CheckReport['titles'];
  readonly picture: WalkPicture | undefined;
  readonly failure: string | undefined;
}

export const useChecks = create<ChecksState>(() => ({
  status: 'off',
  problems: undefined,
  titles: {},
  picture: undefined,
  failure: undefined,
}));

let checker: RemoteChecker | undefined;
let running: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The state of the level that the results are of. */
let checked = '';

const wantsPicture = (): boolean => viewModeOf(useViewSettings.getState().mode).showsWalk === true;
const isWatched = (): boolean => wantsPicture() || usePanelState.getState().bottomTab === 'problems';
const stamp = (): string => `${openLevel().document.revision} ${openLevel().world.models.revision}`;

export const areChecksCurrent = (): boolean => checked === stamp();

const isDue = (): boolean =>
  !areChecksCurrent() ||
  (wantsPicture() && !useChecks.getState().picture && useChecks.getState().status !== 'failed');

function setStatus(status: ChecksState['status']): void {
  if (useChecks.getState().status !== status) useChecks.setState({ status });
}

function stop(): void {
  checker?.dispose();
  [checker, running] = [undefined, undefined];
}

function schedule(): void {
  clearTimeout(timer);
  timer = undefined;
  if (!isDue()) return;
  if (!isWatched() && openLevel().document.size > MOST_SOLIDS_UNASKED) {
    if (running) stop();
    return setStatus('off');
  }
  if (running) return;
  setStatus('due');
  const { history, world } = openLevel();
  // A model that is still loading has no triangles yet, and says so when it has.
  if (!world.models.busy)
    timer = setTimeout(
      () => (history.open ? schedule() : void run()),
      isWatched() ? WATCHED_PAUSE_MS : UNASKED_PAUSE_MS,
    );
}

function run(isSecondTry = false): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const own = (checker ??= new RemoteChecker(openLevel().world));
  let ordered = stamp();
  const end = (state: Partial<ChecksState>): void => {
    if (own !== checker) return;
    if (state.failure) stop();
    [running, checked] = [undefined, ordered];
    useChecks.setState(state);
    schedule();
  };
  setStatus('running');
  running = own
    .run(wantsPicture(), () => (ordered = stamp()))
    .then(
      ({ problems, titles, picture }) =>
        end({ status: 'done', problems, titles, picture, failure: undefined }),
      (error: Error) => {
        if (isSecondTry || own !== checker || !(error instanceof WorkerStopped))
          return end({ status: 'failed', problems: undefined, picture: undefined, failure: error.message });
        stop();
        return run(true);
      },
    );
  return running;
}

/** Resolves once the results are those of the level as it is. */
export async function checksSettled(): Promise<void> {
  await openLevel().world.settled();
  while (isDue() && (isWatched() || openLevel().document.size <= MOST_SOLIDS_UNASKED))
    await (running ?? run());
}

/** Keeps the checks up to date from now on. */
export function watchLevel(): void {
  openLevel().world.models.subscribe(schedule);
  useLevel.subscribe((now, before) => {
    if (now.level !== before.level) {
      stop();
      checked = '';
      useChecks.setState(useChecks.getInitialState());
      now.level.world.models.subscribe(schedule);
    }
    if (now.level !== before.level || now.revision !== before.revision) schedule();
  });
  usePanelState.subscribe((now, before) => now.bottomTab !== before.bottomTab && schedule());
  useViewSettings.subscribe((now, before) => now.mode !== before.mode && schedule());
  onCameraChange(() => timer !== undefined && !isWatched() && schedule());
  schedule();
}
