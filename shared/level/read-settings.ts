import type { LevelSettings } from './change.ts';
import { FORMAT, LEVEL_TYPE } from './format.ts';
import type { Material } from './materials.ts';
import { show, type Fault } from './problem.ts';
import { isObject } from './value-types.ts';

interface ValidSettings extends Omit<LevelSettings, 'materials'> {
  readonly materials?: readonly (Omit<Material, 'detail'> & { readonly detail?: boolean })[];
}

/** Checks the whole of a level but the items of its `solids`. */
export function checkSettings(level: unknown): Fault | undefined {
  if (!isObject(level) || (level.format !== FORMAT && !('solids' in level))) {
    const fix = `A level is a JSON object with "format": "${FORMAT}".`;
    return { path: [], cause: 'this is not a Formwork level', fix };
  }
  return LEVEL_TYPE.check(level, 'level') ?? repeatedMaterial(level);
}

function repeatedMaterial({ materials = [] }: ValidSettings): Fault | undefined {
  const ids = new Set<string>();
  for (const [index, { id }] of materials.entries()) {
    if (ids.has(id)) {
      const cause = `the material id ${show(id)} is repeated`;
      return { path: ['materials', index, 'id'], cause, fix: 'Give each material its own id.' };
    }
    ids.add(id);
  }
  return undefined;
}

/** For a level that has passed `checkSettings`. */
export function settingsOf(level: unknown): LevelSettings {
  const { $schema, name, properties, materials = [] } = level as ValidSettings;
  return {
    $schema,
    name,
    properties,
    materials: materials.map((material) => ({ ...material, detail: material.detail ?? true })),
  };
}
