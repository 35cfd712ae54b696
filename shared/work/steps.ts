/**
 * Long work cut into steps of a few milliseconds. Each step yields the fraction done, so a window
 * can show progress and stay alive while the command line runs the same code straight through.
 */
export type Steps<Result> = Generator<number, Result, void>;

export function runNow<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Runs `steps` as the part of a larger task that lies between the fractions `from` and `to`. */
export function* during<Result>(from: number, to: number, steps: Steps<Result>): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}
