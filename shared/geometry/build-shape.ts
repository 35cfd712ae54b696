import { isCarved } from '../carving/body.ts';
import { hasQuickPieces, piecesOf } from '../carving/pieces-of.ts';
import { centredBrush, isBrush, keyOfBrush } from '../solids/brush.ts';
import { fillsBox, hasSlabs, localBoundsOf, parametricKindOf } from '../solids/kinds.ts';
import type { SizedSolid, Solid } from '../solids/solid.ts';
import { buildCarvedShape, carvingKeyOf } from './carved-shape.ts';
import { hierarchyOfLevels } from './coarse-hierarchy.ts';
import { packShape } from './pack-shape.ts';
import { keepsFacesApart, withFacesApart } from './painted-faces.ts';
import type { Shape } from './shape.ts';
import { slabsOf } from './slabs.ts';

/** Solids with the same key differ only by a stretch along their own axes, and share one shape. */
export function shapeKeyOf(solid: Solid): string {
  const kind = parametricKindOf(solid);
  let key = isBrush(solid) ? keyOfBrush(solid) : solid.kind;
  // Leaving defaults out means that most solids need no new string.
  for (const { key: name, default: usual } of kind.parameters) {
    if (solid[name] !== usual) key += ` ${name}=${String(solid[name])}`;
  }
  if (keepsFacesApart(solid)) key += ' painted';
  if (isCarved(solid)) return `${key} ${carvingKeyOf(solid)}`;
  const size = kind.prototypeSize?.(solid as SizedSolid);
  return size ? `${key} ${size[0]} ${size[1]} ${size[2]}` : key;
}

/** The one solid from which the shape is built that all solids with this one's key share. */
export function prototypeOf(solid: Solid): SizedSolid {
  if (isBrush(solid)) return centredBrush(solid) as Solid as SizedSolid;
  if (isCarved(solid)) return solid as SizedSolid;
  const kind = parametricKindOf(solid);
  return { ...solid, size: kind.prototypeSize?.(solid as SizedSolid) ?? [2, kind.sheet ? 0 : 2, 2] };
}

export const buildShapes = (solids: readonly SizedSolid[]): Promise<Shape[]> =>
  Promise.all(
    solids.map(async (solid) => {
      const shape = isCarved(solid) ? await buildCarvedShape(solid) : buildShape(solid);
      return hasSlabs(solid) && !fillsBox(solid) && hasQuickPieces(solid)
        ? { ...shape, ...slabsOf(piecesOf(solid), shape.box) }
        : shape;
    }),
  );

/** For a solid with no cuts or clips. */
export function buildShape(solid: SizedSolid): Shape {
  const kind = parametricKindOf(solid);
  const coarser = (kind.coarser?.(solid) ?? []).map((level) => ({
    ...level,
    surface: withFacesApart(level.surface, solid),
  }));
  const hierarchy = hierarchyOfLevels(withFacesApart(kind.surface(solid), solid), coarser);
  return packShape(hierarchy, localBoundsOf(solid));
}
