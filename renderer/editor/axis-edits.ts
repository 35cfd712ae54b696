import { scale, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { hasSurface, kindOf } from '../../shared/solids/kinds.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { playhead } from './keying.ts';
import { openLevel } from './open-level.ts';
import { updateSolids, type Fields } from './solid-edits.ts';

export type VectorKey = 'position' | 'rotation' | 'size';

/** A brush, and a model without a size, have that of their box. */
function vectorOf(record: Solid, key: VectorKey): Vec3 | undefined {
  return record[key] ?? (hasSurface(record) ? scale(openLevel().world.boxOf(record).halfSize, 2) : undefined);
}

/** Nothing where it cannot be set: the size of a marker or a placement, and the thickness of a sheet. */
export function componentOf(record: Solid, key: VectorKey, axis: Axis): number | undefined {
  const value = vectorOf(record, key)?.[axis];
  return key === 'size' && value === 0 && kindOf(record).sheet ? undefined : value;
}

/** Each record keeps its own values along the other two axes. */
export function setComponent(ids: Iterable<string>, key: VectorKey, axis: Axis, value: number): void {
  const fieldsOf = (record: Solid): Fields | undefined => {
    const old = componentOf(record, key, axis);
    return old === undefined || old === value
      ? undefined
      : { [key]: vectorOf(record, key)!.with(axis, value) };
  };
  updateSolids(ids, fieldsOf, 'Change', playhead());
}
