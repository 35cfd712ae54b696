import { centredBounds } from '../math/bounds.ts';
import { parametricKindOf } from '../solids/kinds.ts';
import type { SizedSolid, Solid } from '../solids/solid.ts';
import { hierarchyOfLevels } from './coarse-hierarchy.ts';
import { packShape } from './pack-shape.ts';
import type { Shape } from './shape.ts';

/** Solids with the same key differ only by a stretch along their own axes, and share one shape. */
export function shapeKeyOf(solid: Solid): string {
  let key = solid.kind;
  for (const parameter of parametricKindOf(solid).parameters) key += ` ${String(solid[parameter.key])}`;
  return key;
}

/** The one solid from which the shape is built that all solids with this one's key share. */
export const prototypeOf = (solid: Solid): SizedSolid => ({
  ...solid,
  size: [2, parametricKindOf(solid).sheet ? 0 : 2, 2],
});

export function buildShape(solid: SizedSolid): Shape {
  const kind = parametricKindOf(solid);
  const hierarchy = hierarchyOfLevels(kind.surface(solid), kind.coarser?.(solid) ?? []);
  return packShape(hierarchy, centredBounds(solid.size));
}
