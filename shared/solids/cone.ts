import { add, multiply, normalise, scale, type Vec3 } from '../math/vector.ts';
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
  type RoundSolid,
} from './round.ts';

const FACES = ['bottom', 'side'];
/** A cone has two triangles a side, and a parent may not have fewer than 32. */
const FEWEST_PARENT_SIDES = 16;

function panelsOf(solid: RoundSolid, sides: number): Panel[] {
  const { size } = solid;
  const outward = ringOf(sides, 1, 0);
  const base = ringOf(sides, 1, -1).map((corner) => multiply(corner, scale(size, 0.5)));
  const normalToward = ([x, , z]: Vec3): Vec3 => stretchNormal([x, 0.5, z], size);
  const walls = base.map((corner, at): Panel => {
    const next = (at + 1) % sides;
    return {
      face: 'side',
      corners: [corner, base[next], [0, size[1] / 2, 0]],
      normals: [outward[at], outward[next], normalise(add(outward[at], outward[next]))].map(normalToward),
      isFacet: isFaceted(solid),
    };
  });
  return [{ face: 'bottom', corners: base.toReversed() }, ...walls];
}

export const cone: SolidKind<RoundSolid> = {
  id: 'cone',
  title: 'Cone',
  description: 'Apex up, on a base whose corners lie on the ellipse of the box, the first on +X.',
  parameters: [SIDES],
  faces: FACES,
  errorAxes: [1, 0, 1],
  mirrorAxis: 2,
  otherMirrorAxes: ({ sides }) => (sides % 2 === 0 ? [0] : []),
  drawing: { firstSize: [2, 2, 2] },
  pieces: (solid) => [pieceOfPolygons(panelsOf(solid, solid.sides))],
  planeCount: ({ sides }) => sides + 1,
  surface: (solid) => joinedSurface(FACES, panelsOf(solid, solid.sides)),
  coarser: (solid) =>
    coarserSides(solid)
      .filter((sides) => sides >= FEWEST_PARENT_SIDES)
      .map((sides) => ({
        surface: joinedSurface(FACES, panelsOf(solid, sides)),
        error: ringError(sides, solid.size[0], solid.size[2]),
      })),
};
