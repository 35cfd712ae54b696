import { wrapDegrees } from '../../level/edits/euler.ts';
import { tidy, tidyVector } from '../../level/edits/tidy.ts';
import { newMarker } from '../../level/format/markers.ts';
import { isSame } from '../../level/json/same.ts';
import { clamp } from '../../math/clamp.ts';
import { add, scale, vectorAt, ZERO, type Vec3 } from '../../math/vector.ts';
import type { Marker } from '../../solids/marker.ts';
import { FARTHEST_POSITION } from '../../solids/parameter.ts';
import type { JsonObject } from '../../solids/solid.ts';
import { numbersOf, valueOf, type Keys } from './keys.ts';
import { hexOfChannels } from './texture-colors.ts';
import { levelFromMap, mapFromLevel } from './units.ts';

const PLAYER_START = 'info_player_start';
/** The units from a player's feet up to its origin. */
const ORIGIN_HEIGHT = 24;
/** The `light` of an ordinary lamp, which is also the units that it reaches. */
const USUAL_LIGHT = 300;
const USUAL_CONE = 40;
/** An `angle` that stands for a pitch. */
const PITCHES = new Map([
  [-1, 90],
  [-2, -90],
]);

const within = (value: number, least: number, most: number): number => tidy(clamp(value, least, most));

function kindOfClass(classname: string): string {
  if (classname.toLowerCase() === PLAYER_START) return 'spawn';
  return /^light(?!_environment)(?:_|$)/i.test(classname) ? 'light' : classname;
}

/** In the map's axes and units. Nothing, if it has one that is no point in a level. */
export function originOf(properties: JsonObject | undefined, unitsPerMetre: number): Vec3 | undefined {
  if (properties?.origin === undefined) return ZERO;
  const numbers = numbersOf(properties, 'origin');
  const isNear = (units: number): boolean =>
    (Math.abs(units) + ORIGIN_HEIGHT) / unitsPerMetre <= FARTHEST_POSITION;
  return numbers.length === 3 && numbers.every(isNear) ? vectorAt(numbers, 0) : undefined;
}

export function markerOfEntity(
  id: string,
  properties: JsonObject | undefined,
  unitsPerMetre: number,
  group?: string,
): Marker {
  const kind = kindOfClass(valueOf(properties, 'classname') || 'entity');
  const origin = add(originOf(properties, unitsPerMetre) ?? ZERO, [
    0,
    0,
    kind === 'spawn' ? -ORIGIN_HEIGHT : 0,
  ]);
  return newMarker(kind, {
    id,
    name: valueOf(properties, '_name') ?? valueOf(properties, 'targetname'),
    position: tidyVector(scale(levelFromMap(origin), 1 / unitsPerMetre)),
    group,
    properties,
    text: valueOf(properties, 'message'),
    ...(kind === 'light' ? lightOf(properties, unitsPerMetre) : { rotation: rotationOf(properties) }),
  });
}

/** A yaw of 0 faces east, along +X, and a marker that is not turned faces north. */
const facing = (yaw: number, pitchUp = 0, roll = 0): Vec3 => [
  wrapDegrees(pitchUp),
  wrapDegrees(yaw - 90),
  wrapDegrees(-roll),
];

function rotationOf(properties: JsonObject | undefined): Vec3 {
  const angles = [numbersOf(properties, 'angles'), numbersOf(properties, 'mangle')].find(
    ({ length }) => length === 3,
  );
  if (angles) return facing(angles[1], -angles[0], angles[2]);
  const [angle = 0] = numbersOf(properties, 'angle');
  return PITCHES.has(angle) ? facing(0, PITCHES.get(angle)) : facing(angle);
}

/** Half-Life's `_light` has the colour before the brightness. A light's `mangle` aims it, yaw first. */
function lightOf(properties: JsonObject | undefined, unitsPerMetre: number): Partial<Marker> {
  const halfLife = numbersOf(properties, '_light');
  const light =
    numbersOf(properties, 'light').at(0) ??
    (halfLife.length === 3 ? undefined : halfLife.at(-1)) ??
    USUAL_LIGHT;
  const channels = [numbersOf(properties, '_color'), halfLife].find(({ length }) => length >= 3)?.slice(0, 3);
  const aim = numbersOf(properties, 'mangle');
  return {
    color:
      channels &&
      hexOfChannels(Math.max(...channels) > 1 ? channels.map((channel) => channel / 255) : channels),
    intensity: within(light / USUAL_LIGHT, 0, 10_000),
    range: within(Math.abs(light) / (numbersOf(properties, 'wait')[0] || 1) / unitsPerMetre, 0.01, 10_000),
    ...(aim.length === 3 && {
      rotation: facing(aim[0], aim[1]),
      cone: within(numbersOf(properties, 'angle')[0] || USUAL_CONE, 1, 179),
    }),
  };
}

const spaced = (numbers: readonly number[]): string => numbers.map(tidy).join(' ');
const yawOf = ({ rotation }: Marker): number => (wrapDegrees(rotation[1] + 90) + 360) % 360;

/** A marker's own keys, word for word, but for those that no longer say what the marker does. */
export function keysOfMarker(
  marker: Marker,
  unitsPerMetre: number,
  uniqueName: (name: string) => string,
): Keys {
  const ownClass = valueOf(marker.properties, 'classname');
  const isImported = ownClass !== undefined;
  const classname = ownClass ?? (marker.marker === 'spawn' ? PLAYER_START : marker.marker);
  const properties = isImported ? marker.properties : { classname, ...marker.properties };
  const read = markerOfEntity(marker.id, properties, unitsPerMetre);
  const differs = (...fields: string[]): boolean =>
    fields.some((field) => !isSame(marker[field], read[field]));
  const origin = add(scale(mapFromLevel(marker.position), unitsPerMetre), [
    0,
    0,
    read.marker === 'spawn' ? ORIGIN_HEIGHT : 0,
  ]);
  return {
    ...properties,
    ...((differs('position') || !isImported) && { origin: spaced(origin) }),
    ...(differs('name') && { _name: marker.name && uniqueName(marker.name) }),
    ...(marker.marker === 'note' && differs('text') && { message: marker.text as string }),
    ...(marker.marker === 'light'
      ? lightKeys(marker, unitsPerMetre, differs)
      : differs('rotation') && rotationKeys(marker)),
  };
}

function rotationKeys(marker: Marker): Keys {
  const [pitch, , roll] = marker.rotation;
  const angles = spaced([-pitch, yawOf(marker), -roll]);
  if (marker.properties?.mangle !== undefined) return { mangle: angles, angles: undefined };
  return pitch === 0 && roll === 0 && marker.properties?.angles === undefined
    ? { angle: spaced([yawOf(marker)]) }
    : { angles, angle: undefined };
}

function lightKeys(marker: Marker, unitsPerMetre: number, differs: (...fields: string[]) => boolean): Keys {
  const light = USUAL_LIGHT * (marker.intensity as number);
  const channels = [1, 3, 5].map((at) => Number.parseInt((marker.color as string).slice(at, at + 2), 16));
  const isSpot = marker.cone !== 0;
  return {
    ...(differs('intensity', 'range') && {
      light: spaced([light]),
      wait: spaced([light / ((marker.range as number) * unitsPerMetre) || 1]),
    }),
    ...(differs('color') && { _color: spaced(channels.map((channel) => channel / 255)) }),
    ...(marker.properties?.['_light'] !== undefined &&
      differs('color', 'intensity') && { _light: spaced([...channels, light]) }),
    ...(differs('cone', 'rotation') && {
      mangle: isSpot ? spaced([yawOf(marker), marker.rotation[0], 0]) : undefined,
      angle: isSpot ? spaced([marker.cone as number]) : undefined,
    }),
  };
}
