import { perAxis, scale, type Axis, type Vec3 } from '../../math/vector.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { EditRefused } from './limits.ts';
import { copySolids } from './move.ts';
import { turnSolids } from './turn.ts';

export const MOST_IN_ARRAY = 1000;
const MOST_RECORDS_ADDED = 100_000;

/** `count` includes the original. */
export type ArrayPlan =
  | { readonly layout: 'linear'; readonly count: number; readonly offset: Vec3 }
  | {
      readonly layout: 'radial';
      readonly count: number;
      readonly axis: Axis;
      readonly centre: Vec3;
      /** Degrees from the first to the last. A whole turn is shared out evenly, so the ends do not meet. */
      readonly sweep: number;
      /** Metres along the axis from each to the next. */
      readonly rise: number;
    };

/** Returns the ids of the copies. Each is placed from the original, so no rounding gathers. */
export function arraySolids(draft: Draft, solids: readonly Solid[], plan: ArrayPlan): string[] {
  requireSound(plan, solids.length);
  return Array.from({ length: plan.count - 1 }, (_, at) => copyAt(draft, solids, plan, at + 1)).flat();
}

function copyAt(draft: Draft, solids: readonly Solid[], plan: ArrayPlan, place: number): string[] {
  if (plan.layout === 'linear') return copySolids(draft, solids, scale(plan.offset, place));
  const { count, axis, centre, sweep, rise } = plan;
  const ids = copySolids(
    draft,
    solids,
    perAxis((each) => (each === axis ? rise * place : 0)),
  );
  const degrees = (sweep * place) / (Math.abs(sweep) === 360 ? count : count - 1);
  turnSolids(
    draft,
    ids.map((id) => draft.get(id)!),
    { pivot: centre, axis, degrees },
  );
  return ids;
}

function requireSound(plan: ArrayPlan, records: number): void {
  const { count } = plan;
  if (!Number.isInteger(count) || count < 2 || count > MOST_IN_ARRAY)
    throw new EditRefused(
      `The count must be a whole number from 2 to ${MOST_IN_ARRAY.toLocaleString('en')}.`,
    );
  if ((count - 1) * records > MOST_RECORDS_ADDED)
    throw new EditRefused(`An array adds at most ${MOST_RECORDS_ADDED.toLocaleString('en')} solids.`);
  if ((plan.layout === 'linear' ? plan.offset : [plan.sweep, plan.rise]).every((value) => value === 0))
    throw new EditRefused('The copies would all stand where the original does.');
}
