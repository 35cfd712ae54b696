import { shiftedVector } from '../../shared/level/edits/tidy.ts';
import { outermostId } from '../../shared/level/parts.ts';
import { tracksOf } from '../../shared/level/timeline/targets.ts';
import { basisFromRotation } from '../../shared/math/rotation.ts';
import { scale, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { hasSurface, kindOf } from '../../shared/solids/kinds.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { isTerrain } from '../../shared/solids/terrain.ts';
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

/** Land is laid out from its middle, and an animated solid would be shifted at every other time too. */
const standsOnItsBase = (record: Solid): boolean =>
  basisFromRotation(record.rotation)[1][1] === 1 &&
  !isTerrain(record) &&
  tracksOf(openLevel().document.settings.timeline, outermostId(record.id)).length === 0;

/** How far above its base lies the point that a solid is stretched about: a model's origin, or else the middle. */
function pivotHeight(record: Solid, height: number): number {
  const aboveMiddle =
    record.kind === 'mesh' ? record.position[1] - openLevel().world.boxOf(record).centre[1] : 0;
  return height / 2 + aboveMiddle;
}

/** Each record keeps its own values along the other two axes, and an upright solid keeps its base. */
export function setComponent(ids: Iterable<string>, key: VectorKey, axis: Axis, value: number): void {
  const fieldsOf = (record: Solid): Fields | undefined => {
    const old = componentOf(record, key, axis);
    if (old === undefined || old === value) return undefined;
    const fields = { [key]: vectorOf(record, key)!.with(axis, value) };
    return key === 'size' && axis === 1 && old > 0 && standsOnItsBase(record)
      ? {
          ...fields,
          position: shiftedVector(record.position, [0, pivotHeight(record, old) * (value / old - 1), 0]),
        }
      : fields;
  };
  updateSolids(ids, fieldsOf, 'Change', playhead());
}
