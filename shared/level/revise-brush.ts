import { clipFaceName } from '../carving/face-names.ts';
import { centreOf, sizeOf } from '../math/bounds.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { dot, scale, ZERO, type Vec3 } from '../math/vector.ts';
import { block } from '../solids/block.ts';
import { brush, enclosureOfBrush, isBrush, type Brush } from '../solids/brush.ts';
import { movedEquation, tidyEquation } from '../solids/plane-equation.ts';
import type { SizedSolid, Solid } from '../solids/solid.ts';
import { asBrush, stretchedBrush } from './edits/brush.ts';
import { inheritedFaces } from './edits/inherited-faces.ts';
import { shiftedVector, tidyVector } from './edits/tidy.ts';
import { newSolid } from './new-solid.ts';

type Fields = Readonly<Record<string, unknown>>;

/**
 * A brush has planes where other kinds have a size. This makes the part of a change that turns one into
 * the other, and returns the fields that are left to set. It throws if that part is refused.
 */
export function reviseBrush(solid: Solid, fields: Fields): { solid: Solid; fields: Fields } {
  const kind = typeof fields.kind === 'string' ? fields.kind.toLowerCase() : solid.kind;
  if (kind !== brush.id) return { solid: isBrush(solid) ? asBlock(solid) : solid, fields };
  if (fields.planes !== undefined) {
    const replaced = { ...solid, size: undefined, faces: undefined, planes: fields.planes };
    return { solid: isBrush(solid) ? solid : newSolid(brush.id, replaced), fields };
  }
  const made = isBrush(solid) ? solid : asBrush(solid);
  const { size, ...rest } = fields;
  return isTriple(size) ? { solid: stretchedBrush(made, size, ZERO), fields: rest } : { solid: made, fields };
}

const isTriple = (value: unknown): value is Vec3 =>
  Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);

/** The block that fills its box. Cuts and clips stay where they are, and so do the settings of square faces. */
function asBlock(solid: Brush): Solid {
  const { bounds, sides } = enclosureOfBrush(solid);
  const centre = centreOf(bounds);
  const back = scale(centre, -1);
  const made = newSolid(block.id, {
    ...solid,
    position: shiftedVector(solid.position, rotate(basisFromRotation(solid.rotation), centre)),
    size: tidyVector(sizeOf(bounds)),
    cuts: solid.cuts?.map((cut) => ({ ...cut, position: shiftedVector(cut.position, back) })),
    clips: solid.clips?.map((clip) => tidyEquation(movedEquation(clip, back))),
  });
  const heirs = block
    .pieces(made as SizedSolid)[0]
    .map(
      ({ face, normal }) => [face, sides.find((side) => dot(side.normal, normal) > 1 - 1e-9)?.face] as const,
    );
  const clips = (solid.clips ?? []).map((_, index) => [clipFaceName(index), clipFaceName(index)] as const);
  return { ...made, faces: inheritedFaces(solid, [...heirs, ...clips]) };
}
