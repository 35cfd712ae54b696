import { boundsOfParts, centreOf, sizeOf, type Bounds } from '../../math/bounds.ts';
import { perAxis, type Axis } from '../../math/vector.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { EditRefused } from './limits.ts';
import { moveSolids } from './move.ts';
import { tidy } from './tidy.ts';

/** Records that move as one: a whole group, or a single solid. */
export interface Body {
  readonly records: readonly Solid[];
  readonly bounds: Bounds;
}

export type Alignment = 'min' | 'centre' | 'max';

function shift(draft: Draft, { records }: Body, axis: Axis, metres: number): void {
  moveSolids(
    draft,
    records,
    perAxis((each) => (each === axis ? tidy(metres) : 0)),
  );
}

/** To that side, or the centre, of the bounds of them all. */
export function alignBodies(draft: Draft, bodies: readonly Body[], axis: Axis, alignment: Alignment): void {
  if (bodies.length < 2) throw new EditRefused('Select at least two things to align. A group counts as one.');
  const placeOf = (bounds: Bounds): number =>
    (alignment === 'centre' ? centreOf(bounds) : bounds[alignment])[axis];
  const place = placeOf(boundsOfParts(bodies));
  for (const body of bodies) shift(draft, body, axis, place - placeOf(body.bounds));
}

/** Leaves equal gaps, in the order of their centres. The first and the last stay where they are. */
export function distributeBodies(draft: Draft, bodies: readonly Body[], axis: Axis): void {
  if (bodies.length < 3)
    throw new EditRefused('Select at least three things to distribute. A group counts as one.');
  const ordered = bodies.toSorted((a, b) => centreOf(a.bounds)[axis] - centreOf(b.bounds)[axis]);
  const filled = bodies.reduce((sum, { bounds }) => sum + sizeOf(bounds)[axis], 0);
  let next = ordered[0].bounds.min[axis];
  const gap = (ordered.at(-1)!.bounds.max[axis] - next - filled) / (bodies.length - 1);
  for (const body of ordered) {
    shift(draft, body, axis, next - body.bounds.min[axis]);
    next += sizeOf(body.bounds)[axis] + gap;
  }
}
