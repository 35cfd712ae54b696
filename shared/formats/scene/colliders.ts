import { piecesOf } from '../../carving/pieces-of.ts';
import { rampPiecesOf } from '../../carving/ramp-pieces.ts';
import { polyhedronOf } from '../../math/convex.ts';
import type { Plane } from '../../math/plane.ts';
import { ZERO } from '../../math/vector.ts';
import { kindOf } from '../../solids/kinds.ts';
import { SurfaceBuilder } from '../../solids/surface.ts';
import { partsOf, type Part } from './part.ts';
import type { Template } from './template.ts';

/** A hull needs a volume, so a sheet's reaches this far under it. */
const SHEET_METRES = 0.01;
const FACE = 'hull';

type Piece = readonly Plane[];

function partsOfPieces(pieces: readonly Piece[]): Part[] {
  const builder = new SurfaceBuilder([FACE]);
  for (const piece of pieces) {
    const hull = polyhedronOf(piece);
    if (typeof hull === 'string') continue;
    for (const { side, corners } of hull.faces) {
      const vertices = corners.map((at) => builder.vertex(hull.corners[at], side.normal, [1, 1, 1, 1]));
      builder.fan(FACE, vertices);
    }
  }
  return partsOf(builder.finish(), [{}], ZERO);
}

function cached<Value>(make: (template: Template) => Value): (template: Template) => Value {
  const values = new WeakMap<Template, Value>();
  return (template) => values.get(template) ?? values.set(template, make(template)).get(template)!;
}

/** The convex pieces that fill a template, each to be stretched like it. None for a model. */
export const hullsOf = cached(({ parts, prototype, isConvex }): (readonly Part[])[] => {
  if (!prototype) return [];
  if (isConvex) return [parts];
  const thicken = (plane: Plane): Plane => (plane.normal[1] < 0 ? { ...plane, offset: SHEET_METRES } : plane);
  return piecesOf(prototype)
    .map((piece) => partsOfPieces([kindOf(prototype).sheet ? piece.map(thicken) : piece]))
    .filter((hull) => hull.length > 0);
});

/** The slope that stands in for a template of stairs, with their cuts and clips. */
export const rampOf = cached(({ prototype }): Pick<Template, 'parts' | 'isConvex'> => {
  const pieces = rampPiecesOf(prototype!);
  return { parts: partsOfPieces(pieces), isConvex: pieces.length === 1 };
});
