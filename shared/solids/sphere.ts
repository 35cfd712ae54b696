import { cosineOfDegrees, sineOfDegrees } from '../math/rotation.ts';
import { add, multiply, scale, type Vec3 } from '../math/vector.ts';
import type { SolidKind, Unrolling } from './kind.ts';
import { pieceOfPolygons, stretchPolygons } from './polyhedron.ts';
import {
  coarserSides,
  isFaceted,
  longitudeOf,
  ringOf,
  SIDES,
  stretchNormal,
  roundMirrorAxes,
  type RoundSolid,
} from './round.ts';
import { NO_EDGES, SurfaceBuilder, surfaceOfPolygons, type Polygon, type Surface } from './surface.ts';

const FACE = 'surface';

const ringsOf = (sides: number): number => Math.max(2, Math.floor(sides / 2));

/** Points on the unit sphere from the bottom pole to the top, and the indices of each facet's corners. */
function meshOf(sides: number): { points: Vec3[]; facets: number[][] } {
  const rings = ringsOf(sides);
  const points: Vec3[] = [[0, -1, 0]];
  for (let ring = 1; ring < rings; ring++) {
    const degrees = (180 * ring) / rings;
    points.push(...ringOf(sides, sineOfDegrees(degrees), -cosineOfDegrees(degrees)));
  }
  const top = points.push([0, 1, 0]) - 1;
  const at = (ring: number, side: number): number => 1 + (ring - 1) * sides + (side % sides);
  const facets: number[][] = [];
  for (let ring = 0; ring < rings; ring++) {
    for (let side = 0; side < sides; side++) {
      const below = ring === 0 ? [0] : [at(ring, side), at(ring, side + 1)];
      const above = ring === rings - 1 ? [top] : [at(ring + 1, side + 1), at(ring + 1, side)];
      facets.push([...below, ...above]);
    }
  }
  return { points, facets };
}

function polygonsOf(sides: number, size: Vec3): Polygon[] {
  const { points, facets } = meshOf(sides);
  const polygons = facets.map((facet) => ({ face: FACE, corners: facet.map((point) => points[point]) }));
  return stretchPolygons(polygons, size);
}

function smoothSurface(sides: number, size: Vec3): Surface {
  const { points, facets } = meshOf(sides);
  const builder = new SurfaceBuilder([FACE]);
  for (const point of points) {
    builder.vertex(multiply(point, scale(size, 0.5)), stretchNormal(point, size), NO_EDGES);
  }
  for (const facet of facets) builder.fan(FACE, facet);
  return builder.finish();
}

/** How far the deepest facet lies under the unit sphere. */
const sagOf = (sides: number): number =>
  pieceOfPolygons(polygonsOf(sides, [2, 2, 2])).reduce((sag, { offset }) => Math.max(sag, 1 - offset), 0);

/** Past this ratio of its axes, projecting an ellipsoid stretches the hats less than unrolling it. */
const MOST_UNROLLED_STRETCH = 1.3;
/** The height at 35° of latitude, where the belt and the caps are about equally out of scale. */
const BELT_HEIGHT = 0.575;
/** Makes hats too large in one place by as much as they are too small in another. */
const MAP_SCALE = 0.9;

/** A Mercator belt between two stereographic caps: in both, hats keep their shape. */
function unrollGlobe(solid: RoundSolid): Unrolling | undefined {
  const { size } = solid;
  if (isFaceted(solid) || Math.max(...size) > MOST_UNROLLED_STRETCH * Math.min(...size)) return undefined;
  const radius = (MAP_SCALE * Math.cbrt(size[0] * size[1] * size[2])) / 2;
  return (corners) => {
    const heights = corners.map((corner) => corner[1]);
    const height = (Math.min(...heights) + Math.max(...heights)) / 2;
    if (Math.abs(height) > BELT_HEIGHT) {
      // Each cap lies clear of the belt, so that no part of the tiling is used twice.
      const pole = Math.sign(height);
      return corners.map(([x, y, z]) => {
        const spread = (2 * radius) / (1 + Math.abs(y));
        return [x * spread, pole * (2 * radius - z * spread)];
      });
    }
    const middle = longitudeOf(corners.reduce(add));
    return corners.map((corner) => {
      const longitude = longitudeOf(corner);
      const turns = Math.round((middle - longitude) / (2 * Math.PI));
      return [radius * (longitude + 2 * Math.PI * turns), radius * Math.atanh(corner[1])];
    });
  };
}

export const sphere: SolidKind<RoundSolid> = {
  id: 'sphere',
  title: 'Sphere',
  description: 'An ellipsoid, with half as many rings as sides.',
  parameters: [SIDES],
  faces: [FACE],
  mirrorAxis: 2,
  otherMirrorAxes: roundMirrorAxes,
  pieces: ({ sides, size }) => [pieceOfPolygons(polygonsOf(sides, size))],
  planeCount: ({ sides }) => sides * ringsOf(sides),
  surface: (solid) =>
    isFaceted(solid)
      ? surfaceOfPolygons([FACE], polygonsOf(solid.sides, solid.size))
      : smoothSurface(solid.sides, solid.size),
  coarser: (solid) =>
    coarserSides(solid).map((sides) => ({
      surface: smoothSurface(sides, solid.size),
      error: (Math.max(...solid.size) / 2) * sagOf(sides),
    })),
  unroll: unrollGlobe,
};
