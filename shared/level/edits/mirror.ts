import { prefixOfCut } from '../../carving/face-names.ts';
import { boundsOfBoxes, type OrientedBox } from '../../math/bounds.ts';
import { add, dot, perAxis, scale, subtract, type Axis, type Vec3 } from '../../math/vector.ts';
import { findKind, parametricKindOf } from '../../solids/kinds.ts';
import { mirroredEquation } from '../../solids/plane-equation.ts';
import type { Form, SizedSolid, Solid } from '../../solids/solid.ts';
import { isTerrain, type Terrain } from '../../solids/terrain.ts';
import { isPad } from '../../terrain/bands/pad.ts';
import type { Draft } from '../draft.ts';
import { carryAllPivots } from '../groups/pivots.ts';
import { mirrorTracks } from '../timeline/turn-tracks.ts';
import { allowedPosition } from './limits.ts';
import { shiftedVector, tidy } from './tidy.ts';

/** A plane square to a world axis. */
export interface Mirror {
  readonly axis: Axis;
  readonly at: number;
}

type BoxOf = (record: Solid) => OrientedBox;

/** Through the centre of the records. It is rounded in such a way that their images give the very same mirror. */
export function mirrorThrough(records: readonly Solid[], axis: Axis, boxOf: BoxOf): Mirror {
  const { min, max } = boundsOfBoxes(
    records.map((record) => {
      const box = boxOf(record);
      if (findKind(record.kind) || isTerrain(record)) return box;
      const sway = swayOf(record, box, axis);
      return { ...box, centre: add(box.centre, scale(subtract(roundedSway(sway), sway), 0.5)) };
    }),
  );
  return { axis, at: evenlyRounded(min[axis] + max[axis]) / 2 };
}

/** To a millionth, with ties to the even one, so that a value and its mirror image round alike. */
function evenlyRounded(metres: number): number {
  const millionths = Math.round(metres * 1e9) / 1000;
  const isTie = Math.abs(millionths % 1) === 0.5;
  return (isTie ? 2 * Math.round(millionths / 2) : Math.round(millionths)) / 1e6;
}

const roundedSway = (sway: Vec3): Vec3 => perAxis((axis) => evenlyRounded(sway[axis]));

/**
 * No record has a negative size, so each is reflected within its own box, along a local axis that its kind
 * allows, and then turned. Markers, models and placements cannot be reflected: only their places are.
 */
export function mirrorSolids(draft: Draft, solids: readonly Solid[], mirror: Mirror, boxOf: BoxOf): void {
  const imageOf = (record: Solid, original = record): Solid =>
    isTerrain(record)
      ? terrainMirrored(record, mirror)
      : findKind(record.kind)
        ? mirrored(record, mirror)
        : placeMirrored(record, mirror, boxOf(original));
  for (const solid of solids) {
    const after = imageOf(solid);
    allowedPosition(after.position);
    draft.put(after);
  }
  carryAllPivots(draft, solids, (pivot) => mirroredPoint(pivot, mirror));
  mirrorTracks(draft, solids, mirror.axis, imageOf);
}

/** The axis along which a form is reflected in its own space, for a mirror along `axis` outside it. */
function localAxisOf(form: Form, axis: Axis): Axis {
  const kind = parametricKindOf(form);
  return kind.otherMirrorAxes?.(form as SizedSolid).includes(axis) ? axis : (kind.mirrorAxis ?? 0);
}

function mirrored<Record extends Form>(form: Record, mirror: Mirror): Record {
  const solid = form as Form as SizedSolid;
  const local = localAxisOf(form, mirror.axis);
  const faces = Object.entries(solid.faces ?? {}).map(([name, face]) => [
    mirroredName(form, name, local),
    face,
  ]);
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

/** What keeps its shape is taken to be alike to its left and right, or for a mirror along Y above and below. */
const likeAxisFor = (axis: Axis): Axis => (axis === 1 ? 1 : 0);

/** From its origin to where that would be if it were reflected within its box. */
function swayOf(record: Solid, { centre, basis }: OrientedBox, axis: Axis): Vec3 {
  const along = basis[likeAxisFor(axis)];
  return scale(along, 2 * dot(subtract(centre, record.position), along));
}

/** Its box goes to the mirrored place, upright, and it faces the mirrored way. */
function placeMirrored(record: Solid, mirror: Mirror, box: OrientedBox): Solid {
  const swayed = shiftedVector(record.position, roundedSway(swayOf(record, box, mirror.axis)));
  const rotation = mirroredRotation(record.rotation, mirror.axis, likeAxisFor(mirror.axis));
  return { ...record, rotation, position: mirroredPoint(swayed, mirror) };
}

/** A formula cannot be reflected, but its pads can, and so stay under the buildings that are mirrored with it. */
function terrainMirrored(terrain: Terrain, mirror: Mirror): Terrain {
  const { axis } = mirror;
  const reflected = (point: Vec3): Vec3 => mirroredPoint(point, { axis, at: 0 });
  const bands = terrain.bands.map((band) => {
    if (axis === 1 || !isPad(band)) return band;
    const [x, , z] = reflected([band.x, 0, band.z]);
    return { ...band, x, z, angle: 0 - band.angle, ...(band.path && { path: band.path.map(reflected) }) };
  });
  const rotation = mirroredRotation(terrain.rotation, axis, axis);
  return { ...terrain, bands, rotation, position: mirroredPoint(terrain.position, mirror) };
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
