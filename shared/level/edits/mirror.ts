import type { Bounds, OrientedBox } from '../../math/bounds.ts';
import { basisFromRotation } from '../../math/rotation.ts';
import { dot, perAxis, scale, subtract, type Axis, type Vec3 } from '../../math/vector.ts';
import { findKind } from '../../solids/kinds.ts';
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

function mirrored<Record extends Form>(form: Record, mirror: Mirror): Record {
  const kind = findKind(form.kind)!;
  const solid = form as Form as SizedSolid;
  const local = kind.otherMirrorAxes?.(solid).includes(mirror.axis) ? mirror.axis : (kind.mirrorAxis ?? 0);
  return {
    ...form,
    ...kind.mirrored?.(solid, local),
    position: mirroredPoint(form.position, mirror),
    rotation: mirroredRotation(form.rotation, mirror.axis, local),
    ...(form.cuts && { cuts: form.cuts.map((cut) => mirrored(cut, { axis: local, at: 0 })) }),
    ...(form.clips && { clips: form.clips.map((clip) => mirroredEquation(clip, local)) }),
    ...(solid.faces && { faces: swappedFaces(solid.faces, local) }),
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

/** By local axis: the words in the names of faces that change places. */
const OPPOSITES: readonly Readonly<Record<string, string>>[] = [
  { left: 'right', right: 'left' },
  { top: 'bottom', bottom: 'top', floor: 'ceiling', ceiling: 'floor' },
  { front: 'back', back: 'front' },
];

const swappedFaces = (faces: NonNullable<Solid['faces']>, axis: Axis): Solid['faces'] =>
  Object.fromEntries(
    Object.entries(faces).map(([name, settings]) => [
      name.replace(/(?<=^|^inner-)[a-z]+$/, (word) =>
        Object.hasOwn(OPPOSITES[axis], word) ? OPPOSITES[axis][word] : word,
      ),
      settings,
    ]),
  );
