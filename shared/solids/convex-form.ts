import { clipFaceName } from '../carving/face-names.ts';
import { clipPolyhedron, polyhedraOf, type Polyhedron } from '../math/convex.ts';
import { enclosureOfBrush, isBrush, MOST_PLANES } from './brush.ts';
import type { FacePlane } from './kind.ts';
import { findKind, parametricKindOf } from './kinds.ts';
import { planeOfEquation } from './plane-equation.ts';
import type { SizedSolid, Solid } from './solid.ts';

/** A solid as convex bodies in its local space, with its clips but without its cuts. */
export interface ConvexForm {
  readonly bodies: readonly Polyhedron<FacePlane>[];
  /** False where the solid has too many planes, and the bodies are those of one with fewer sides. */
  readonly isExact: boolean;
}

/** A sphere with this many sides has just under the most planes that a brush may have. */
const STAND_IN_SIDES = 44;

const forms = new WeakMap<Solid, ConvexForm>();

/** Not a sheet, a model, a marker or a placement. */
export function isClosedKind(solid: Solid): boolean {
  const kind = findKind(solid.kind);
  return kind !== undefined && !kind.sheet;
}

/** Nothing, unless it is of a closed kind. */
export function convexFormOf(solid: Solid): ConvexForm | undefined {
  if (!isClosedKind(solid)) return undefined;
  const kind = parametricKindOf(solid);
  let form = forms.get(solid);
  if (!form) {
    const pieces = kind.pieces(solid as SizedSolid);
    const isExact = pieces.every((piece) => piece.length <= MOST_PLANES);
    const whole = isBrush(solid)
      ? [enclosureOfBrush(solid).polyhedron]
      : polyhedraOf(isExact ? pieces : kind.pieces({ ...(solid as SizedSolid), sides: STAND_IN_SIDES }));
    const clips = (solid.clips ?? []).map((clip, index) => ({
      ...planeOfEquation(clip),
      face: clipFaceName(index),
    }));
    form = { bodies: clips.reduce(clipBodies, whole), isExact };
    forms.set(solid, form);
  }
  return form;
}

export const clipBodies = (bodies: ConvexForm['bodies'], side: FacePlane): Polyhedron<FacePlane>[] =>
  bodies.flatMap((body) => clipPolyhedron(body, side) ?? []);

/** The one body of a solid that a brush could stand for. */
export function convexBodyOf(solid: Solid): Polyhedron<FacePlane> | undefined {
  const form = convexFormOf(solid);
  return form?.isExact && form.bodies.length === 1 ? form.bodies[0] : undefined;
}
