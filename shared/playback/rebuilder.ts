import type { Sketch } from '../residency/posed.ts';
import type { Solid } from '../solids/solid.ts';
import { EAGER_LEVEL, type Aspiration } from './aspiration.ts';
import type { Ladder } from './ladders.ts';

interface Built {
  /** The form in full detail that it stands for. */
  readonly source: Solid;
  readonly sketch: Sketch;
}

export interface Pace {
  readonly periodMs: number;
  /** Without it, the desired level alone is built and shown, however late. */
  readonly hasPolicy: boolean;
}

/** Keeps one solid's changing shape built, until playback ends or the level is edited, and says which build to show. */
export class Rebuilder {
  readonly #ladder: Ladder;
  readonly #aspiration: Aspiration;
  readonly #onShown: () => void;
  readonly #stopping = new AbortController();
  /** By level, the latest. */
  readonly #built = new Map<number, Built>();
  readonly #loading = new Set<number>();
  /** The forms of this tick and of the one before. */
  #fresh: readonly [Solid, Solid];
  #aim = EAGER_LEVEL;
  /** Of the levels that are loaded at every tick. */
  #coarsest = EAGER_LEVEL;
  #shown: Built;

  /** `form` is the one that the world shows now. `onShown` hears when a build arrives that is to be shown. */
  constructor(ladder: Ladder, aspiration: Aspiration, form: Solid, onShown: () => void) {
    this.#ladder = ladder;
    this.#aspiration = aspiration;
    this.#onShown = onShown;
    this.#fresh = [form, form];
    this.#shown = { source: form, sketch: { form } };
  }

  get sketch(): Sketch {
    return this.#shown.sketch;
  }

  get isStale(): boolean {
    return !this.#fresh.includes(this.#shown.source);
  }

  tick(form: Solid, { periodMs, hasPolicy }: Pace): void {
    this.#fresh = [form, this.#fresh[0]];
    if (this.#shown.source === form && this.#built.size === 0) return;
    if (this.#ladder.isFree(form)) {
      this.#built.clear();
      this.#shown = { source: form, sketch: { form } };
      return;
    }
    const aspiration = this.#aspiration;
    const desired = this.#ladder.desired(form);
    if (!hasPolicy) aspiration.stop();
    const chosen = hasPolicy ? aspiration.choose(desired, periodMs) : desired;
    this.#aim = aspiration.admitted(desired);
    this.#coarsest = hasPolicy ? EAGER_LEVEL : desired;
    // A probe is loaded beside the aspiration, so the picture does not drop to the coarsest level meanwhile.
    for (const level of [this.#coarsest, this.#aim, chosen])
      void this.#load(form, level, level > this.#coarsest && !aspiration.fits(level, periodMs));
    this.#chooseShown();
  }

  stop(): void {
    this.#stopping.abort();
  }

  /** One load of a level at a time. One that may not fit gives way to those that must. */
  async #load(source: Solid, level: number, background: boolean): Promise<void> {
    if (this.#loading.has(level) || this.#built.get(level)?.source === source) return;
    const { signal } = this.#stopping;
    this.#loading.add(level);
    const ready = this.#aspiration.beginLoad(level);
    // What is shown stays, and the next tick tries again. The build in full on pause reports a lasting failure.
    const sketch = await this.#ladder.build(source, level, { signal, background }).catch(() => undefined);
    this.#loading.delete(level);
    if (!sketch || signal.aborted) return;
    ready();
    const before = this.#shown;
    const built = { source, sketch };
    this.#built.set(level, built);
    // Late as it is, it is newer than what is shown.
    if (this.isStale && level === this.#coarsest) this.#shown = built;
    this.#chooseShown();
    if (this.#shown !== before) this.#onShown();
  }

  /** The aspiration if it is fresh, or else the coarsest level that is. */
  #chooseShown(): void {
    const levels = [this.#aim, ...[...this.#built.keys()].toSorted((a, b) => a - b)];
    const builds = levels.flatMap((level) => this.#built.get(level) ?? []);
    const best = builds.find(({ source }) => this.#fresh.includes(source));
    // What was shown before any build is in full detail, and so stays for as long as it is fresh.
    const isInFull = !this.#shown.sketch.shape && !this.#shown.sketch.patches && !this.isStale;
    if (best && !(isInFull && best !== this.#built.get(this.#aim))) this.#shown = best;
  }
}
