import type { Shape } from '../geometry/shape.ts';
import type { OrientedBox } from '../math/bounds.ts';
import type { Solid } from '../solids/solid.ts';

/** A solid with meshlets near enough for detail. */
export interface DetailedSolid {
  readonly slot: number;
  readonly solid: Solid;
  /** Never flat, even for a plane: patches are stored in its unit space. */
  readonly box: OrientedBox;
  readonly shape: Shape;
}

/** A meshlet that passed every test but the budget. */
export interface DetailCandidate {
  readonly owner: DetailedSolid;
  readonly cluster: number;
  /** From the eye to the meshlet's own box. */
  readonly distance: number;
}
