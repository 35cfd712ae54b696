import { add, distance, multiply, scale, type Vec3 } from '../math/vector.ts';
import type { SolidKind, Unrolling } from './kind.ts';
import { pieceOfPolygons, stretchPolygons } from './polyhedron.ts';
import {
  coarserSides,
  isFaceted,
  longitudeOf,
  ringError,
  ringOf,
  SIDES,
  stretchNormal,
  roundMirrorAxes,
  type RoundSolid,
} from './round.ts';
import { SurfaceBuilder, surfaceOfPolygons, type Polygon, type Surface } from './surface.ts';

const FACES = ['top', 'bottom', 'side'];

/** The two caps, then the sides. */
function polygonsOf(sides: number, size: Vec3): Polygon[] {
  const top = ringOf(sides, 1, 1);
  const bottom = ringOf(sides, 1, -1);
  const walls = top.map((_, at) => {
    const next = (at + 1) % sides;
    return { face: 'side', corners: [bottom[at], bottom[next], top[next], top[at]] };
  });
  const caps = [
    { face: 'top', corners: top },
    { face: 'bottom', corners: bottom.toReversed() },
  ];
  return stretchPolygons([...caps, ...walls], size);
}

function smoothSurface(sides: number, size: Vec3): Surface {
  const builder = new SurfaceBuilder(FACES);
  for (const cap of polygonsOf(sides, size).slice(0, 2)) builder.polygon(cap);
  const [bottom, top] = [-1, 1].map((y) =>
    ringOf(sides, 1, y).map((corner) =>
      builder.vertex(multiply(corner, scale(size, 0.5)), stretchNormal([corner[0], 0, corner[2]], size), [
        (1 + y) / 2,
        (1 - y) / 2,
        1,
        1,
      ]),
    ),
  );
  for (let at = 0; at < sides; at++) {
    const next = (at + 1) % sides;
    builder.fan('side', [bottom[at], bottom[next], top[next], top[at]]);
  }
  return builder.finish();
}

/** Without any stretch, and with one seam, on +X. */
function unrollSide({ sides, size }: RoundSolid): Unrolling {
  const halfSize = scale(size, 0.5);
  const ring = ringOf(sides, 1, 0).map((corner) => multiply(corner, halfSize));
  const starts = [0];
  for (let at = 1; at < sides; at++) starts.push(starts[at - 1] + distance(ring[at - 1], ring[at]));
  return (corners) => {
    if (corners.every((corner) => corner[1] === corners[0][1])) return undefined;
    const side = Math.floor((longitudeOf(corners.reduce(add)) / (2 * Math.PI)) * sides) % sides;
    return corners
      .map((corner) => multiply(corner, halfSize))
      .map(([x, y, z]) => [starts[side] + distance(ring[side], [x, 0, z]), y]);
  };
}

export const cylinder: SolidKind<RoundSolid> = {
  id: 'cylinder',
  title: 'Cylinder',
  description: 'A prism along Y whose corners lie on the ellipse of the box, the first on +X.',
  parameters: [SIDES],
  faces: FACES,
  errorAxes: [1, 0, 1],
  mirrorAxis: 2,
  otherMirrorAxes: roundMirrorAxes,
  pieces: ({ sides, size }) => [pieceOfPolygons(polygonsOf(sides, size))],
  planeCount: ({ sides }) => sides + 2,
  surface: (solid) =>
    isFaceted(solid)
      ? surfaceOfPolygons(FACES, polygonsOf(solid.sides, solid.size))
      : smoothSurface(solid.sides, solid.size),
  coarser: (solid) =>
    coarserSides(solid).map((sides) => ({
      surface: smoothSurface(sides, solid.size),
      error: ringError(sides, solid.size[0], solid.size[2]),
    })),
  unroll: unrollSide,
};
