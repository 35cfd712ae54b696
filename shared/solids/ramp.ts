import type { SolidKind } from './kind.ts';
import { polyhedron } from './polyhedron.ts';

export const ramp: SolidKind = {
  id: 'ramp',
  title: 'Ramp',
  description: 'A triangular prism, full height at −Z and none at +Z.',
  drawing: { lengthAxis: 2 },
  // prettier-ignore
  ...polyhedron({
    left: [[-1, -1, -1], [-1, -1, 1], [-1, 1, -1]],
    right: [[1, -1, 1], [1, -1, -1], [1, 1, -1]],
    bottom: [[-1, -1, -1], [1, -1, -1], [1, -1, 1], [-1, -1, 1]],
    slope: [[-1, -1, 1], [1, -1, 1], [1, 1, -1], [-1, 1, -1]],
    front: [[1, -1, -1], [-1, -1, -1], [-1, 1, -1], [1, 1, -1]],
  }),
};
