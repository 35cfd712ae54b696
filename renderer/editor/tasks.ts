import { create } from 'zustand';
import type { Steps } from '../../shared/work/steps.ts';

/** Long work, for the progress bar. */
export interface Task {
  readonly label: string;
  readonly fraction: number;
  cancel(): void;
}

export const useTasks = create<{ readonly tasks: readonly Task[] }>(() => ({ tasks: [] }));

/** A task is known by its `cancel`. Without a state, its bar goes. */
export function showTask(cancel: () => void, state: Omit<Task, 'cancel'> | undefined): void {
  useTasks.setState(({ tasks }) => ({
    tasks: [...tasks.filter((task) => task.cancel !== cancel), ...(state ? [{ ...state, cancel }] : [])],
  }));
}

/** The window gets a turn this often. */
const SLICE_MS = 24;
/** Work that ends sooner than this never shows a bar, which would only flicker. */
const QUIET_MS = 400;

/** Runs steps without freezing the window. Aborting `control`, as the bar's Cancel does, rejects. */
export async function runSliced<Result>(
  label: string,
  steps: Steps<Result>,
  control = new AbortController(),
): Promise<Result> {
  const started = performance.now();
  const cancel = (): void => control.abort();
  try {
    for (let sliceStart = started; ;) {
      const step = steps.next();
      if (step.done) return step.value;
      const now = performance.now();
      if (now - sliceStart < SLICE_MS) continue;
      if (now - started > QUIET_MS) showTask(cancel, { label, fraction: step.value });
      await nextTask();
      control.signal.throwIfAborted();
      sliceStart = performance.now();
    }
  } finally {
    if (performance.now() - started > QUIET_MS) showTask(cancel, undefined);
  }
}

/** Unlike a timer, a message is not slowed in a hidden window. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise<void>((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}
