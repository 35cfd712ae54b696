import type { Group } from '../../level/change.ts';
import type { Pose } from '../../level/pose.ts';
import { cosineOfDegrees, sineOfDegrees } from '../../math/rotation.ts';
import type { Vec3 } from '../../math/vector.ts';
import { kindOf } from '../../solids/kinds.ts';
import { isMarker } from '../../solids/marker.ts';
import type { Solid } from '../../solids/solid.ts';
import { readableId } from '../scene/names.ts';
import type { TextChunks } from '../text-chunks.ts';

// These write members of a node's JSON, each with a comma before it.

const isZero = (vector: Vec3): boolean => vector[0] === 0 && vector[1] === 0 && vector[2] === 0;

export function writeMember(text: TextChunks, key: string, value: unknown): void {
  if (value === undefined) return;
  text.write(',"').write(key).write('":');
  if (typeof value === 'number') text.number(value);
  else text.write(JSON.stringify(value));
}

/** X, Y, Z and W. */
export function quaternionOf(rotation: Vec3): number[] {
  const [sx, sy, sz] = rotation.map((degrees) => sineOfDegrees((degrees % 720) / 2));
  const [cx, cy, cz] = rotation.map((degrees) => cosineOfDegrees((degrees % 720) / 2));
  return [
    sx * cy * cz + cx * sy * sz,
    cx * sy * cz - sx * cy * sz,
    cx * cy * sz - sx * sy * cz,
    cx * cy * cz + sx * sy * sz,
  ].map((part) => Math.round(part * 1e9) / 1e9);
}

export function writePose(text: TextChunks, { position, rotation }: Pose): void {
  if (!isZero(position))
    text.write(',"translation":[').triple(position[0], position[1], position[2]).write(']');
  if (isZero(rotation)) return;
  const [x, y, z, w] = quaternionOf(rotation);
  text.write(',"rotation":[').triple(x, y, z).write(',').number(w).write(']');
}

export function writeExtras(text: TextChunks, source: Solid | Group): void {
  text.write(',"extras":{"id":').write(JSON.stringify(readableId(source.id)));
  writeMember(text, 'name', source.name);
  if (!('kind' in source)) writeMember(text, 'kind', 'group');
  else {
    if (isMarker(source)) writeMember(text, 'kind', source.marker);
    else writeSolid(text, source);
    for (const { key } of kindOf(source).parameters) writeMember(text, key, source[key]);
  }
  writeMember(text, 'properties', source.properties);
  text.write('}');
}

function writeSolid(text: TextChunks, { kind, size, source, prefab, role }: Solid): void {
  text.write(',"kind":"').write(kind).write('"');
  if (size) text.write(',"size":[').triple(size[0], size[1], size[2]).write(']');
  writeMember(text, 'source', source);
  writeMember(text, 'prefab', prefab);
  if (role !== 'solid') writeMember(text, 'role', role);
}
