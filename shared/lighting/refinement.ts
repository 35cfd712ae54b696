import { boundsTouch, distanceToBounds, type Bounds } from '../math/bounds.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Steps } from '../work/steps.ts';
import type { BrickField } from './brick-field.ts';
import type { Brick } from './probe-layout.ts';
import { isUnfilled } from './resample.ts';
import type { Applied } from './light-stats.ts';

/** Asks for bricks of at most `size` cells within `margin` metres of any solid's bounds. */
export interface Band {
  readonly margin: number;
  readonly size: number;
  /** It asks for nothing outside this. */
  readonly within?: Bounds;
}

export interface Policy {
  readonly bands: readonly Band[];
  /** The largest brick that merging makes. Up to 1, nothing merges. */
  readonly coarsenTo: number;
  /** Added to each band's margin where it holds bricks back from merging. */
  readonly coarsenMargin: number;
  /** When the pool runs out within a band, the bricks nearest to this have been split. */
  readonly focus?: Vec3;
}

/** Whether the bounds of any solid touch a box. */
export type Occupancy = (box: Bounds) => boolean;

const QUESTIONS_PER_STEP = 128;

/** Splits what the bands ask for, and merges what none claims. A full pool leaves the field coarser. */
export function* applyPolicy(field: BrickField, policy: Policy, isOccupied: Occupancy): Steps<Applied> {
  const { coarsenTo, coarsenMargin, focus } = policy;
  const bands = policy.bands.toSorted((a, b) => b.size - a.size);
  let [refined, coarsened, questions, wasRefused] = [0, 0, 0, false];

  const claims = ({ margin, size, within }: Band, cube: Omit<Brick, 'slot'>, slack: number): boolean =>
    size < cube.size &&
    (!within || boundsTouch(within, field.boundsOf(cube, slack))) &&
    isOccupied(field.boundsOf(cube, margin + slack));

  function* refine(band: Band): Steps<void> {
    const queue = field
      .all()
      .filter(
        (brick) =>
          brick.size > band.size && (!band.within || boundsTouch(band.within, field.boundsOf(brick))),
      )
      .map((brick) => ({ brick, metres: focus ? distanceToBounds(field.boundsOf(brick), focus) : 0 }))
      .toSorted((a, b) => a.metres - b.metres)
      .map(({ brick }) => brick);
    for (const brick of queue) {
      if (++questions % QUESTIONS_PER_STEP === 0) yield 0;
      if (brick.size === 1 || !claims(band, brick, 0)) continue;
      const hasLight = !isUnfilled(field.probes, brick.slot);
      const children = field.split(brick);
      if (!children) {
        wasRefused = true;
        return;
      }
      refined += children.length;
      if (brick.size > 2 * band.size) queue.push(...children);
      if (hasLight) yield 0;
    }
  }

  for (const band of bands) yield* refine(band);
  for (let size = 1; 2 * size <= Math.min(coarsenTo, field.shape.cells); size *= 2) {
    for (const brick of field.bricks) {
      const group = brick?.size === size ? field.groupFrom(brick) : undefined;
      if (!group) continue;
      if (++questions % QUESTIONS_PER_STEP === 0) yield 0;
      const merged = { ...group[0], size: 2 * size };
      if (bands.some((band) => claims(band, merged, coarsenMargin))) continue;
      field.merge(group);
      if (++coarsened % 8 === 0) yield 0;
    }
  }
  if (wasRefused && coarsened > 0) for (const band of bands) yield* refine(band);
  return { refined, coarsened };
}
