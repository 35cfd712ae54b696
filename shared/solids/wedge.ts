import type { SolidKind } from './kind.ts';
import { polyhedron } from './polyhedron.ts';

export const wedge: SolidKind = {
  id: 'wedge',
  title: 'Wedge',
  description: 'A gable: a triangular prism with its ridge along Z at the top centre.',
  drawing: { lengthAxis: 2, reversible: true },
  otherMirrorAxes: () => [2],
  // prettier-ignore
  ...polyhedron({
    left: [[-1, -1, -1], [-1, -1, 1], [0, 1, 1], [0, 1, -1]],
    right: [[1, -1, 1], [1, -1, -1], [0, 1, -1], [0, 1, 1]],
    bottom: [[-1, -1, -1], [1, -1, -1], [1, -1, 1], [-1, -1, 1]],
    front: [[1, -1, -1], [-1, -1, -1], [0, 1, -1]],
    back: [[-1, -1, 1], [1, -1, 1], [0, 1, 1]],
  }),
};
