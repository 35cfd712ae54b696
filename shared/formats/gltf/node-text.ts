import type { Group } from '../../level/change.ts';
import type { Pose } from '../../level/pose.ts';
import { cosineOfDegrees, sineOfDegrees } from '../../math/rotation.ts';
import type { Vec3 } from '../../math/vector.ts';
import { kindOf } from '../../solids/kinds.ts';
import { isMarker } from '../../solids/marker.ts';
import type { Solid } from '../../solids/solid.ts';
import { readableId } from '../scene/names.ts';

// These give members of a node's JSON, each with a comma before it. Text is several times quicker
// to make than objects to stringify, and a level may have a million nodes.

const isZero = (vector: Vec3): boolean => vector[0] === 0 && vector[1] === 0 && vector[2] === 0;
const vectorText = (vector: Vec3): string => `[${vector[0]},${vector[1]},${vector[2]}]`;
const member = (key: string, value: unknown): string =>
  value === undefined ? '' : `,"${key}":${JSON.stringify(value)}`;

/** X, Y, Z and W. */
function quaternionOf(rotation: Vec3): number[] {
  const [sx, sy, sz] = rotation.map((degrees) => sineOfDegrees((degrees % 720) / 2));
  const [cx, cy, cz] = rotation.map((degrees) => cosineOfDegrees((degrees % 720) / 2));
  return [
    sx * cy * cz + cx * sy * sz,
    cx * sy * cz - sx * cy * sz,
    cx * cy * sz - sx * sy * cz,
    cx * cy * cz + sx * sy * sz,
  ].map((part) => Math.round(part * 1e9) / 1e9);
}

export function poseText({ position, rotation }: Pose): string {
  const translation = isZero(position) ? '' : `,"translation":${vectorText(position)}`;
  return isZero(rotation) ? translation : `${translation},"rotation":[${quaternionOf(rotation).join()}]`;
}

export function extrasText(source: Solid | Group): string {
  let text = `,"extras":{"id":${JSON.stringify(readableId(source.id))}${member('name', source.name)}`;
  if (!('kind' in source)) text += ',"kind":"group"';
  else if (isMarker(source)) text += member('kind', source.marker) + parametersText(source);
  else {
    text += `,"kind":"${source.kind}"`;
    if (source.size) text += `,"size":${vectorText(source.size)}`;
    text += parametersText(source) + member('source', source.source) + member('prefab', source.prefab);
    if (source.role !== 'solid') text += member('role', source.role);
  }
  return `${text}${member('properties', source.properties)}}`;
}

function parametersText(record: Solid): string {
  let text = '';
  for (const { key } of kindOf(record).parameters) text += member(key, record[key]);
  return text;
}
