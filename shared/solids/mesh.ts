import type { Kind } from './kind.ts';
import type { Solid } from './solid.ts';

/** Its `position` is the model's own origin, and its `size`, if it has one, stretches it about that. */
export interface MeshSolid extends Solid {
  readonly source: string;
}

/** The one kind whose surface comes from a file, so it has no analytic form and cannot be drawn out. */
export const mesh: Kind = {
  id: 'mesh',
  title: 'Model',
  description: 'A placed glTF model.',
  parameters: [],
};

export const isMesh = (solid: Solid): solid is MeshSolid => solid.kind === mesh.id;
