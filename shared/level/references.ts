import { isMarker } from '../solids/marker.ts';
import { isPlacement } from '../solids/prefab.ts';
import type { Solid } from '../solids/solid.ts';
import type { LevelSettings } from './change.ts';
import { checkFaces } from './faces.ts';
import { paletteOf } from './materials.ts';
import { show, suggest, type Fault, type JsonPath } from './problem.ts';
import { checkWorkload } from './workload.ts';

type Ids = ReadonlySet<string>;

/** The ids that a record may name. */
export interface Names {
  readonly material: Ids;
  readonly group: Ids;
  readonly prefab: Ids;
}

const known = new WeakMap<LevelSettings, Names>();

export function namesIn(settings: LevelSettings): Names {
  const names = known.get(settings) ?? {
    material: new Set(paletteOf(settings.materials).keys()),
    group: new Set(settings.groups.map(({ id }) => id)),
    prefab: new Set(settings.prefabs.map(({ id }) => id)),
  };
  known.set(settings, names);
  return names;
}

export function checkName(
  noun: keyof Names,
  id: string | undefined,
  names: Names,
  path?: JsonPath,
): Fault | undefined {
  if (id === undefined || names[noun].has(id)) return undefined;
  const fix =
    names[noun].size > 0
      ? suggest(id, [...names[noun]], `, or add it to "${noun}s"`)
      : `Add it to "${noun}s".`;
  return { path: path ?? [noun], cause: `unknown ${noun} ${show(id)}`, fix };
}

export function checkReferences(record: Solid, names: Names): Fault | undefined {
  let fault = checkName('material', record.material, names) ?? checkName('group', record.group, names);
  if (isPlacement(record)) fault ??= checkName('prefab', record.prefab, names);
  fault ??= checkWorkload(record) ?? checkFaces(record);
  for (const face in record.faces) {
    fault ??= checkName('material', record.faces[face].material, names, ['faces', face, 'material']);
  }
  return fault && { ...fault, [isMarker(record) ? 'marker' : 'solid']: record.id };
}
