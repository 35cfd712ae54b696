import { isMarker } from '../solids/marker.ts';
import { isPlacement } from '../solids/prefab.ts';
import type { Solid } from '../solids/solid.ts';
import type { LevelSettings, Prefab } from './change.ts';
import { FORMAT, LEVEL_TYPE, SETTINGS_TYPE } from './format/level.ts';
import { MARKER_VALUE } from './format/markers.ts';
import type { SolidFields } from './new-solid.ts';
import { show, under, type Fault } from './problem.ts';
import { checkName, checkReferences, namesIn, type Names } from './references.ts';
import { isObject, repeatedId } from './value-types.ts';

export const DEEPEST_NESTING = 64;

/** Checks each value of a level whose `solids` have been taken out. */
export function checkLevel(level: unknown): Fault | undefined {
  if (!isObject(level) || (level.format !== FORMAT && !('solids' in level))) {
    const fix = `A level is a JSON object with "format": "${FORMAT}".`;
    return { path: [], cause: 'this is not a Formwork level', fix };
  }
  return LEVEL_TYPE.check(level, 'level');
}

/** For a level that has passed `checkLevel`. */
export function contentsOf(level: unknown): { settings: LevelSettings; markers: Solid[] } {
  const { $schema, markers = [] } = level as { $schema?: string; markers?: SolidFields[] };
  const settings = { $schema, ...SETTINGS_TYPE.read(level as object) } as LevelSettings;
  return { settings, markers: markers.map(MARKER_VALUE.read) };
}

/** Checks that the settings agree with one another. */
export function checkSettings(settings: LevelSettings): Fault | undefined {
  const { groups, prefabs } = settings;
  const names = namesIn(settings);
  for (const [index, { parent }] of groups.entries()) {
    const fault = checkName('group', parent, names, ['groups', index, 'parent']);
    if (fault) return fault;
  }
  for (const [index, prefab] of prefabs.entries()) {
    const fault = checkPrefab(prefab, names);
    if (fault) return under(['prefabs', index], fault);
  }
  return (
    checkNesting('group', groups, ({ parent }) => (parent === undefined ? [] : [parent])) ??
    checkPrefabNesting(prefabs)
  );
}

export const checkPrefabNesting = (prefabs: readonly Prefab[]): Fault | undefined =>
  checkNesting('prefab', prefabs, ({ records }) => records.filter(isPlacement).map(({ prefab }) => prefab));

function checkPrefab({ records }: Prefab, names: Names): Fault | undefined {
  const solids = records.filter((record) => !isMarker(record)).length;
  const placeOf = (index: number): (string | number)[] =>
    index < solids ? ['solids', index] : ['markers', index - solids];
  for (const [index, record] of records.entries()) {
    const fault: Fault | undefined =
      record.group === undefined
        ? checkReferences(record, names)
        : {
            path: ['group'],
            solid: record.id,
            cause: 'what is in a prefab cannot be in a group',
            fix: 'Remove the key.',
          };
    if (fault) return under(placeOf(index), fault);
  }
  const repeated = repeatedId(records, 'solid');
  return repeated && { ...repeated, path: [...placeOf(Number(repeated.path[0])), 'id'] };
}

/** Refuses a cycle, and a chain that is too long, among records that name one another. */
function checkNesting<Item extends { readonly id: string }>(
  noun: string,
  items: readonly Item[],
  linksOf: (item: Item) => readonly string[],
): Fault | undefined {
  const byId = new Map(items.map((item) => [item.id, item]));
  const depths = new Map<string, number>();
  const trail = new Set<string>();
  let looped: string | undefined;
  const depthOf = (id: string): number => {
    if (trail.has(id)) looped ??= id;
    if (looped !== undefined || trail.size > DEEPEST_NESTING) return Infinity;
    if (!depths.has(id)) {
      trail.add(id);
      depths.set(id, 1 + linksOf(byId.get(id)!).reduce((most, link) => Math.max(most, depthOf(link)), 0));
      trail.delete(id);
    }
    return depths.get(id)!;
  };
  const deep = items.find(({ id }) => depthOf(id) > DEEPEST_NESTING);
  if (!deep) return undefined;
  const id = looped ?? deep.id;
  const trouble = looped === undefined ? `is nested over ${DEEPEST_NESTING} deep` : 'is inside itself';
  return { path: [`${noun}s`, items.indexOf(byId.get(id)!)], cause: `the ${noun} ${show(id)} ${trouble}` };
}
