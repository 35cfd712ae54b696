import { distanceToBounds } from '../math/bounds.ts';
import type { Vec3 } from '../math/vector.ts';
import type { BrickField } from './brick-field.ts';
import { BRICK_PROBES, probePosition, Probes, spacingOf, type Brick } from './probe-layout.ts';
import { storeBrick, tracedProbesOf } from './seams.ts';
import type { BrickOrder, FilledBrick } from './tracing/fill-brick.ts';

interface Wish {
  /** The number of fills that led to this one. Each is a bounce. */
  readonly round: number;
  readonly isExact: boolean;
  readonly needsSurvey: boolean;
}

export interface Errand extends Wish, BrickOrder {}

/** A brick has settled when no probe changes by more than this part of its light. */
const SETTLED = 0.05;
const MOST_ROUNDS = 40;
/** In rounds: how long the exact fill waits for bounces, and how much later a brick twice as far is filled. */
const EXACT_DELAY = 5;
const DELAY_PER_DOUBLING = 1;
/** In rounds too: any light at all comes before one more bounce nearby. */
const FIRST_LEAD = 2;
const NEAR_METRES = 4;
/** A job is this many rough bricks, or fewer exact ones: some tens of milliseconds. */
const JOB_EFFORT = 24;
const EXACT_EFFORT = 5;

/**
 * Decides which bricks are traced next. A new brick is filled with few rays until its bounces have added up,
 * then once with many. A brick whose light has changed wakes its neighbours, so a change spreads as far as it shows.
 */
export class FillQueue {
  readonly #field: BrickField;
  readonly #wishes = new Map<Brick, Wish>();
  readonly #away = new Set<Brick>();
  /** The bricks that show exact light, and so are never filled roughly, which would flicker. */
  readonly #exact = new Set<Brick>();
  /** What each probe's rays gave last time. */
  readonly #brightness: Float32Array;
  /** Bricks that have not been traced in their present form, and so have no `#brightness`. */
  readonly #untraced = new Set<Brick>();

  constructor(field: BrickField) {
    this.#field = field;
    this.#brightness = new Float32Array(field.pool * BRICK_PROBES);
    field.onSuccession = (gone, come) => this.#succeed(gone, come);
    this.#succeed([], field.all());
  }

  /** Bricks that wait to be filled, or are being filled. */
  get size(): number {
    return this.#wishes.size + this.#away.size;
  }

  get bytes(): number {
    return this.#brightness.byteLength;
  }

  /** Whether `take` would give anything. */
  get hasErrands(): boolean {
    for (const brick of this.#wishes.keys()) if (!this.#away.has(brick)) return true;
    return false;
  }

  get untraced(): number {
    return this.#untraced.size;
  }

  wake(brick: Brick, needsSurvey = false, round = 0): void {
    const earlier = this.#wishes.get(brick);
    const isExact = this.#exact.has(brick);
    this.#wishes.set(brick, {
      round: earlier?.isExact === isExact ? Math.min(round, earlier.round) : round,
      isExact,
      needsSurvey: needsSurvey || earlier?.needsSurvey === true,
    });
  }

  /** For a change to all the light, which has to show quickly. */
  startOver(): void {
    this.#exact.clear();
    for (const brick of this.#field.all()) this.wake(brick);
  }

  /** One job's worth, nearest the eye first. */
  take(eye: Vec3): Errand[] {
    const ranked: { brick: Brick; rank: number }[] = [];
    for (const [brick, { round, isExact }] of this.#wishes) {
      if (this.#away.has(brick)) continue;
      const doublings = Math.log2(1 + distanceToBounds(this.#field.boundsOf(brick), eye) / NEAR_METRES);
      let delay = isExact && !this.#exact.has(brick) ? EXACT_DELAY : 0;
      if (!isExact && this.#untraced.has(brick)) delay = -FIRST_LEAD;
      ranked.push({ brick, rank: round + delay + DELAY_PER_DOUBLING * doublings });
    }
    const errands: Errand[] = [];
    let effort = 0;
    for (const { brick } of ranked.toSorted((a, b) => a.rank - b.rank)) {
      const wish = this.#wishes.get(brick)!;
      if ((effort += wish.isExact ? EXACT_EFFORT : 1) > JOB_EFFORT) break;
      this.#wishes.delete(brick);
      this.#away.add(brick);
      errands.push({ ...wish, brick, traced: tracedProbesOf(this.#field, brick) });
    }
    return errands;
  }

  /** Stores what a thread has traced. Changes far below `dimmest` do not count. */
  finish({ brick, traced, round, isExact }: Errand, filled: FilledBrick, dimmest: number): void {
    const field = this.#field;
    this.#away.delete(brick);
    if (!field.has(brick)) return;
    const neighbours = field.neighboursOf(brick);
    storeBrick(field, brick, neighbours, traced, new Probes(filled.words.buffer));

    const isFirst = this.#untraced.delete(brick);
    const isPromoted = isExact && !this.#exact.has(brick);
    const last = this.#brightness.subarray(brick.slot * BRICK_PROBES);
    const changed: Vec3[] = [];
    filled.brightness.forEach((now, probe) => {
      if (traced[probe] && Math.abs(now - last[probe]) > SETTLED * (Math.max(now, last[probe]) + dimmest))
        changed.push(probePosition(field.shape, brick, probe));
    });
    last.set(filled.brightness);
    // A wish that came meanwhile is for light that this fill did not see.
    if (isPromoted && !this.#wishes.has(brick)) this.#exact.add(brick);
    if (isExact && (isPromoted || isFirst)) return;
    if ((changed.length > 0 || isFirst) && round < MOST_ROUNDS) {
      this.wake(brick, false, round + 1);
      for (const other of neighbours) {
        // A change that shows in a neighbour shows in the probes beside it too.
        const beside = field.boundsOf(other, 1.5 * spacingOf(field.shape, brick.size));
        const isReached = changed.some((position) => distanceToBounds(beside, position) === 0);
        if (isReached && !(isFirst && this.#exact.has(other))) this.wake(other, false, round + 1);
      }
    } else if (!isExact && !this.#wishes.has(brick))
      this.#wishes.set(brick, { round, isExact: true, needsSurvey: false });
  }

  #succeed(gone: readonly Brick[], come: readonly Brick[]): void {
    const isExact = gone.length > 0 && gone.every((brick) => this.#exact.has(brick));
    for (const brick of gone)
      for (const set of [this.#wishes, this.#exact, this.#untraced]) set.delete(brick);
    for (const brick of come) {
      if (isExact) this.#exact.add(brick);
      this.#untraced.add(brick);
      this.wake(brick, true);
    }
  }
}
