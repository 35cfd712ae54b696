import type { OrientedBox } from '../../shared/math/bounds.ts';
import { unrotate } from '../../shared/math/rotation.ts';
import { scale, type Vec3 } from '../../shared/math/vector.ts';
import type { Kind } from '../../shared/solids/kind.ts';
import type { DrawingSurface } from './drawing-surface.ts';

/** The quarter turns to the left that bring −Z nearest to this direction. */
function quartersToward([x, , z]: Vec3): number {
  if (Math.abs(x) > Math.abs(z)) return x < 0 ? 1 : 3;
  return z > 0 ? 2 : 0;
}

/** A placed kind that has a direction leads away from the viewer, who looks along `sight`. */
export function quartersAway({ drawing }: Kind, { axis, basis }: DrawingSurface, sight: Vec3): number {
  if (drawing?.lengthAxis === undefined || axis !== 1) return 0;
  return quartersToward(unrotate(basis, sight)) % (drawing.reversible ? 2 : 4);
}

/** A dragged one lies along the longer side of the drag. */
export function quartersAlong({ drawing }: Kind, { axis }: DrawingSurface, extents: Vec3): number {
  if (drawing?.lengthAxis === undefined || axis !== 1) return 0;
  const { lengthAxis, reversible } = drawing;
  return reversible
    ? Number(Math.abs(extents[2 - lengthAxis]) > Math.abs(extents[lengthAxis]))
    : quartersToward(extents);
}

export const turnedSize = ([x, y, z]: Vec3, quarters: number): Vec3 => (quarters % 2 ? [z, y, x] : [x, y, z]);

/** The same space, with its axes turned about Y. */
export function turnedBox(box: OrientedBox, quarters: number): OrientedBox {
  let { basis } = box;
  for (let turn = 0; turn < quarters; turn++) basis = [scale(basis[2], -1), basis[1], basis[0]];
  return { centre: box.centre, basis, halfSize: turnedSize(box.halfSize, quarters) };
}
