import type { Kind } from './kind.ts';
import type { Solid } from './solid.ts';

/** A linked copy of a prefab, whose origin stands at its `position`. */
export interface Placement extends Solid {
  readonly prefab: string;
}

export const prefab: Kind = {
  id: 'prefab',
  title: 'Prefab',
  description: 'A linked copy of a prefab.',
  parameters: [],
};

export const isPlacement = (solid: Solid): solid is Placement => solid.kind === prefab.id;
