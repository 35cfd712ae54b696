import { prefixOfCut } from '../../carving/face-names.ts';
import type { Bounds, OrientedBox } from '../../math/bounds.ts';
import { basisFromRotation } from '../../math/rotation.ts';
import { dot, perAxis, scale, subtract, type Axis, type Vec3 } from '../../math/vector.ts';
import { findKind, parametricKindOf } from '../../solids/kinds.ts';
import { mirroredEquation } from '../../solids/plane-equation.ts';
import type { Form, SizedSolid, Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { carryAllPivots } from '../groups/pivots.ts';
import { allowedPosition } from './limits.ts';
import { shiftedVector, tidy } from './tidy.ts';

/** A plane square to a world axis. */
export interface Mirror {
  readonly axis: Axis;
  readonly at: number;
}

/** Rounded so that the bounds of the mirrored records give the very same mirror. */
export const mirrorThrough = ({ min, max }: Bounds, axis: Axis): Mirror => ({
  axis,
  at: tidy(min[axis] + max[axis]) / 2,
});

/**
 * No record has a negative size, so each is reflected within its own box, along a local axis that its kind
 * allows, and then turned. Markers, models and placements cannot be reflected: only their places are.
 */
export function mirrorSolids(
  draft: Draft,
  solids: readonly Solid[],
  mirror: Mirror,
  boxOf: (record: Solid) => OrientedBox,
): void {
  for (const solid of solids) {
    const after = findKind(solid.kind) ? mirrored(solid, mirror) : placeMirrored(solid, mirror, boxOf(solid));
    allowedPosition(after.position);
    draft.put(after);
  }
  carryAllPivots(draft, solids, (pivot) => mirroredPoint(pivot, mirror));
}

/** The axis along which a form is reflected in its own space, for a mirror along `axis` outside it. */
function localAxisOf(form: Form, axis: Axis): Axis {
  const kind = parametricKindOf(form);
  return kind.otherMirrorAxes?.(form as SizedSolid).includes(axis) ? axis : (kind.mirrorAxis ?? 0);
}

function mirrored<Record extends Form>(form: Record, mirror: Mirror): Record {
  const solid = form as Form as SizedSolid;
  const local = localAxisOf(form, mirror.axis);
  const faces = Object.entries(solid.faces ?? {}).map(([name, face]) => [mirroredName(form, name, local), face]);
  return {
    ...form,
    ...parametricKindOf(form).mirrored?.(solid, local),
    position: mirroredPoint(form.position, mirror),
    rotation: mirroredRotation(form.rotation, mirror.axis, local),
    ...(form.cuts && { cuts: form.cuts.map((cut) => mirrored(cut, { axis: local, at: 0 })) }),
    ...(form.clips && { clips: form.clips.map((clip) => mirroredEquation(clip, local)) }),
    ...(solid.faces && { faces: Object.fromEntries(faces) }),
  };
}

/** Its box goes to the mirrored place, upright, and it faces the mirrored way. */
function placeMirrored(record: Solid, mirror: Mirror, { centre, basis }: OrientedBox): Solid {
  const local = mirror.axis === 1 ? 1 : 0;
  const rotation = mirroredRotation(record.rotation, mirror.axis, local);
  const offCentre = dot(subtract(centre, record.position), basis[local]);
  const shift = scale(basisFromRotation(rotation)[local], -2 * offCentre);
  return { ...record, rotation, position: shiftedVector(mirroredPoint(record.position, mirror), shift) };
}

const mirroredPoint = (point: Vec3, { axis, at }: Mirror): Vec3 =>
  perAxis((each) => (each !== axis ? point[each] : at === 0 ? 0 - point[each] : tidy(2 * at - point[each])));

/**
 * The angles of what is reflected along `world` outside and along `local` inside. They come from the old
 * angles and not from a matrix, so that a second mirror gives back the very numbers.
 */
function mirroredRotation(rotation: Vec3, world: Axis, local: Axis): Vec3 {
  const negated = (degrees: number): number => (Math.abs(degrees) === 180 ? degrees : 0 - degrees);
  if (world === local) return perAxis((axis) => (axis === world ? rotation[axis] : negated(rotation[axis])));
  // Two different reflections make a half turn about the third axis.
  const third = 3 - world - local;
  const kept = third === 1 ? local : 1;
  return perAxis((axis) => {
    if (axis === third) return supplementOf(rotation[axis]);
    return axis === kept || (third === 0 && axis === 2) ? rotation[axis] : negated(rotation[axis]);
  });
}

/** 180° less the angle, in the same half of the circle. */
function supplementOf(degrees: number): number {
  const half = degrees === 180 ? 0 : Math.floor(degrees / 180);
  return tidy(360 * half + 180 - degrees);
}

/** By local axis: the faces that change places. */
// prettier-ignore
const OPPOSITES: readonly (readonly string[])[][] = [
  [['left', 'right'], ['inner-left', 'inner-right']],
  [['top', 'bottom'], ['ceiling', 'floor']],
  [['front', 'back'], ['inner-front', 'inner-back']],
];

/** The name that a face has once its form is reflected. Those that a cut leaves go by the cut's own axes. */
function mirroredName(form: Form, name: string, local: Axis): string {
  for (const [index, cut] of (form.cuts ?? []).entries()) {
    const prefix = prefixOfCut(cut, index);
    if (name.startsWith(prefix))
      return prefix + mirroredName(cut, name.slice(prefix.length), localAxisOf(cut, local));
  }
  return OPPOSITES[local].find((pair) => pair.includes(name))?.find((other) => other !== name) ?? name;
}
