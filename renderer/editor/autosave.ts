import type { HostResult } from '../../shared/host/result.ts';
import type { Steps } from '../../shared/work/steps.ts';
import { host } from './host.ts';
import { LevelBlob } from './level-blob.ts';
import { isDirty, openLevel, useLevel } from './open-level.ts';
import { reachedHost, warn } from './warnings.ts';

/** A copy is made once edits pause for this long, or have gone on for the longest wait. */
const PAUSE_MS = 1000;
const LONGEST_WAIT_MS = 4000;
const RETRY_MS = 3000;
/** The work comes in slices this long, when the window is idle or has been busy for the given time. */
const SLICE_MS = 4;
const BUSY_MS = { usually: 30, inDrag: 500 };

let blob = new LevelBlob();
let timer: ReturnType<typeof setTimeout> | undefined;
let dueSince: number | undefined;
/** Rises when the work is saved or given up, which ends a copy that is under way. */
let generation = 0;
let mayHaveCopy = false;
let lastTurn: Promise<unknown> = Promise.resolve();

/** From now on the host has a copy of the open level just while it has unsaved changes. */
export function startAutosave(): void {
  useLevel.subscribe((now, before) => {
    const isNew = now.level !== before.level;
    if (isNew) blob = new LevelBlob();
    else if ((['version', 'savedVersion', 'file'] as const).every((key) => now[key] === before[key])) return;
    if (isDirty()) {
      dueSince ??= performance.now();
      schedule(Math.min(PAUSE_MS, dueSince + LONGEST_WAIT_MS - performance.now()));
    } else {
      generation++;
      void autosaveNow();
    }
  });
  // A hidden tab's timers are slowed, and it may be dropped without a word.
  document.addEventListener('visibilitychange', () => dueSince !== undefined && void autosaveNow());
}

/** Writes the copy, or removes it if nothing is unsaved. Resolves to false if the host failed to. */
export function autosaveNow(): Promise<boolean> {
  clearTimeout(timer);
  dueSince = undefined;
  const turn = lastTurn.then(isDirty() ? write : remove).then(conclude);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

function schedule(delayMs: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => void autosaveNow(), delayMs);
}

async function write(): Promise<HostResult<null> | undefined> {
  if (!isDirty()) return undefined;
  const { level, file } = useLevel.getState();
  const text = await runWhenIdle(blob.write(level.history.committed()));
  if (!text) return undefined;
  mayHaveCopy = true;
  return host.writeAutosave(file, text);
}

async function remove(): Promise<HostResult<null> | undefined> {
  if (!mayHaveCopy) return undefined;
  const removed = await host.removeAutosave();
  mayHaveCopy = !removed.ok;
  return removed;
}

function conclude(answer: HostResult<null> | undefined): boolean {
  if (!answer) return true;
  const problem = reachedHost(answer) && !answer.ok && isDirty() ? answer.problem : undefined;
  warn('autosave', problem && `Autosave is not working, so save often. ${problem.message}`);
  if (!answer.ok) schedule(RETRY_MS);
  return answer.ok;
}

/** Nothing, if the work was saved or given up meanwhile. */
async function runWhenIdle(steps: Steps<Blob>): Promise<Blob | undefined> {
  const started = generation;
  for (;;) {
    if (!document.hidden) await idleMoment();
    if (generation !== started) return undefined;
    const end = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}

function idleMoment(): Promise<unknown> {
  const timeout = openLevel().history.open ? BUSY_MS.inDrag : BUSY_MS.usually;
  return new Promise((resolve) =>
    // Safari has no idle callbacks.
    'requestIdleCallback' in window
      ? requestIdleCallback(resolve, { timeout })
      : setTimeout(resolve, timeout),
  );
}
