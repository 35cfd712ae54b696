import type { SolidKind } from './kind.ts';
import { polyhedron } from './polyhedron.ts';

// The two sides are split along different diagonals, so no meshlet holds triangles that face both ways.
// prettier-ignore
const sides = polyhedron({
  top: [[-1, 0, 1], [1, 0, 1], [1, 0, -1], [-1, 0, -1]],
  bottom: [[-1, 0, -1], [1, 0, -1], [1, 0, 1], [-1, 0, 1]],
});

export const plane: SolidKind = {
  id: 'plane',
  title: 'Plane',
  description: 'A flat rectangle seen from both sides.',
  otherMirrorAxes: () => [1, 2],
  sheet: true,
  fillsBox: () => true,
  ...sides,
  pieces: (solid) => [
    [
      ...sides.pieces(solid)[0],
      { face: 'top', normal: [1, 0, 0], offset: solid.size[0] / 2 },
      { face: 'top', normal: [-1, 0, 0], offset: solid.size[0] / 2 },
      { face: 'top', normal: [0, 0, 1], offset: solid.size[2] / 2 },
      { face: 'top', normal: [0, 0, -1], offset: solid.size[2] / 2 },
    ],
  ],
};
