import type { Shape } from '../geometry/shape.ts';
import type { BuiltPatch } from '../quadtree/build-terrain-patch.ts';
import type { Solid } from '../solids/solid.ts';

/** What is drawn for a solid whose shape is changing: perhaps coarser than it, and a tick older. */
export interface Sketch {
  /** The record that it was built from. Its position and rotation do not count. */
  readonly form: Solid;
  /** With neither of these, the world builds the form as it would any. */
  readonly shape?: Shape;
  /** A terrain's, whole down to some level, each after its parent. */
  readonly patches?: readonly BuiltPatch[];
}

/** Stands in for a record of the document while the timeline is away from rest. */
export interface Posed {
  /** What is picked, lit and walked on. */
  readonly solid: Solid;
  readonly sketch?: Sketch;
}

export const drawnRecordOf = ({ solid, sketch }: Posed): Solid =>
  sketch ? { ...sketch.form, position: solid.position, rotation: solid.rotation } : solid;
