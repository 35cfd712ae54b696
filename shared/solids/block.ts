import type { SolidKind } from './kind.ts';
import { polyhedron } from './polyhedron.ts';

export const block: SolidKind = {
  id: 'block',
  title: 'Block',
  description: 'The whole box.',
  fillsBox: () => true,
  // prettier-ignore
  ...polyhedron({
    left: [[-1, -1, -1], [-1, -1, 1], [-1, 1, 1], [-1, 1, -1]],
    right: [[1, -1, 1], [1, -1, -1], [1, 1, -1], [1, 1, 1]],
    bottom: [[-1, -1, -1], [1, -1, -1], [1, -1, 1], [-1, -1, 1]],
    top: [[-1, 1, 1], [1, 1, 1], [1, 1, -1], [-1, 1, -1]],
    front: [[1, -1, -1], [-1, -1, -1], [-1, 1, -1], [1, 1, -1]],
    back: [[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]],
  }),
};
