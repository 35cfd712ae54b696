/** As shares of the period: to admit a level finer than the aspiration, and to keep one. */
export const LOAD_BUDGET = 0.8;
export const KEEP_BUDGET = 1;
const NEW_SAMPLE_WEIGHT = 0.3;
export const PROBE_INTERVAL_MS = 1000;
/** The coarsest level, which is always kept current. */
export const EAGER_LEVEL = 0;

/** In milliseconds. */
export type Clock = () => number;

export interface Timing {
  readonly averageMs: number;
  readonly samples: number;
}

export interface Probe {
  readonly level: number;
  /** By the clock. */
  readonly startedAt: number;
  /** Absent until it has ended. */
  readonly tookMs?: number;
}

/** The finest level of detail whose measured rebuild fits the period, for one group. It asks for no work itself. */
export class Aspiration {
  readonly #clock: Clock;
  readonly #timings = new Map<number, Timing>();
  /** Absent while stopped, when no level is above it. */
  #admitted: number | undefined;
  #lastProbeAt = -Infinity;
  /** The level that the latest choice probes, until its reload starts. */
  #chosenProbe: number | undefined;
  /** The replace mark: the probe whose reload is under way. */
  #marked: Probe | undefined;
  #latestProbe: Probe | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get latestProbe(): Probe | undefined {
    return this.#latestProbe;
  }

  timingOf(level: number): Timing | undefined {
    return this.#timings.get(level);
  }

  /** The aspiration, a probe aside. */
  admitted(desired: number): number {
    return Math.min(this.#admitted ?? desired, desired);
  }

  budgetOf(level: number, periodMs: number): number {
    return periodMs * (level > (this.#admitted ?? level) ? LOAD_BUDGET : KEEP_BUDGET);
  }

  /** Whether the level has been measured, and fits. */
  fits(level: number, periodMs: number): boolean {
    return this.#isMeasured(level) && this.#timings.get(level)!.averageMs <= this.budgetOf(level, periodMs);
  }

  /** The level to load at this tick: the one admitted, or once an interval the next above it. */
  choose(desired: number, periodMs: number): number {
    let level = desired;
    while (level > EAGER_LEVEL && this.#isMeasured(level) && !this.fits(level, periodMs)) level--;
    // A probe leaves this alone, and so must fit the load budget.
    this.#admitted = level;
    const now = this.#clock();
    const probes = level < desired && now - this.#lastProbeAt >= PROBE_INTERVAL_MS;
    if (probes) this.#lastProbeAt = now;
    this.#chosenProbe = probes ? level + 1 : undefined;
    return this.#chosenProbe ?? level;
  }

  /** Call it as a full load is asked for, and call what it returns when that is ready, but not if it fails. */
  beginLoad(level: number): () => void {
    const load: Probe = { level, startedAt: this.#clock() };
    if (this.#chosenProbe === level) {
      this.#marked = this.#latestProbe = load;
      this.#chosenProbe = undefined;
    }
    return () => {
      const tookMs = this.#clock() - load.startedAt;
      const { averageMs, samples } = this.#timings.get(level) ?? { averageMs: 0, samples: 0 };
      const weight = samples < 2 || this.#marked === load ? 1 : NEW_SAMPLE_WEIGHT;
      this.#timings.set(level, {
        averageMs: averageMs * (1 - weight) + tookMs * weight,
        samples: samples + 1,
      });
      if (this.#latestProbe === load) this.#latestProbe = { ...load, tookMs };
    };
  }

  /** Forgets the cap and all marks. The averages stay. */
  stop(): void {
    this.#admitted = this.#chosenProbe = this.#marked = this.#latestProbe = undefined;
    this.#lastProbeAt = -Infinity;
  }

  #isMeasured(level: number): boolean {
    return (this.#timings.get(level)?.samples ?? 0) >= 2;
  }
}
