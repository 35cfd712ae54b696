import { multiply, scale, type Vec3 } from '../math/vector.ts';
import { joinedSurface, type Panel } from './joined-surface.ts';
import type { SolidKind } from './kind.ts';
import { pieceOfPolygons } from './polyhedron.ts';
import {
  coarserSides,
  isFaceted,
  ringError,
  ringOf,
  SIDES,
  stretchNormal,
  roundMirrorAxes,
  type RoundSolid,
} from './round.ts';
import type { Surface } from './surface.ts';
import { THICKNESS, thicknessWithin } from './thickness.ts';

interface Pipe extends RoundSolid {
  readonly thickness: number;
}

const FACES = ['top', 'bottom', 'side', 'inner'];

function boreOf({ size: [width, height, depth], thickness, sides }: Pipe): Vec3 {
  const [x, z] = [width, depth].map((extent) => 1 - (2 * thicknessWithin(thickness, extent)) / extent);
  // With odd sides, a bore of other proportions could break through the wall.
  if (sides % 2 === 1) return [width * Math.min(x, z), height, depth * Math.min(x, z)];
  return [width * x, height, depth * z];
}

/** For each side, its four panels and then its two joints with its neighbours. */
function stavesOf(solid: Pipe, sides: number): Panel[][] {
  const bore = boreOf(solid);
  const isFacet = isFaceted(solid);
  const posts = ringOf(sides, 1, 0).map(([x, , z]) => {
    const at = (size: Vec3, y: number): Vec3 => multiply([x, y, z], scale(size, 0.5));
    return {
      low: at(solid.size, -1),
      high: at(solid.size, 1),
      innerLow: at(bore, -1),
      innerHigh: at(bore, 1),
      outward: stretchNormal([x, 0, z], solid.size),
      inward: stretchNormal([-x, 0, -z], bore),
    };
  });
  return posts.map((a, at) => {
    const b = posts[(at + 1) % sides];
    return [
      { face: 'top', corners: [a.high, b.high, b.innerHigh, a.innerHigh] },
      { face: 'bottom', corners: [b.low, a.low, a.innerLow, b.innerLow] },
      {
        face: 'side',
        corners: [a.low, b.low, b.high, a.high],
        normals: [a.outward, b.outward, b.outward, a.outward],
        isFacet,
      },
      {
        face: 'inner',
        corners: [b.innerLow, a.innerLow, a.innerHigh, b.innerHigh],
        normals: [b.inward, a.inward, a.inward, b.inward],
        isFacet,
      },
      { face: 'side', corners: [a.innerLow, a.low, a.high] },
      { face: 'side', corners: [b.low, b.innerLow, b.innerHigh] },
    ];
  });
}

const surfaceOf = (solid: Pipe, sides: number): Surface =>
  joinedSurface(
    FACES,
    stavesOf(solid, sides).flatMap((stave) => stave.slice(0, 4)),
  );

export const pipe: SolidKind<Pipe> = {
  id: 'pipe',
  title: 'Pipe',
  description: 'A hollow cylinder along Y, open at both ends.',
  parameters: [THICKNESS, SIDES],
  faces: FACES,
  errorAxes: [1, 0, 1],
  mirrorAxis: 2,
  otherMirrorAxes: roundMirrorAxes,
  drawing: { firstSize: [2, 2, 2] },
  prototypeSize: ({ size }) => [size[0], 2, size[2]],
  pieces: (solid) => stavesOf(solid, solid.sides).map(pieceOfPolygons),
  planeCount: ({ sides }) => 6 * sides,
  surface: (solid) => surfaceOf(solid, solid.sides),
  coarser: (solid) =>
    coarserSides(solid).map((sides) => ({
      surface: surfaceOf(solid, sides),
      error: ringError(sides, solid.size[0], solid.size[2]),
    })),
};
