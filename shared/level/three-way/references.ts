import { isObject } from '../value-types.ts';

/** The keys whose value is an id, and the list of the settings in which that id is found. */
const LIST_OF_KEY = new Map([
  ['material', 'materials'],
  ['group', 'groups'],
  ['parent', 'groups'],
  ['prefab', 'prefabs'],
]);

/** Puts each reference, at any depth, through `replace`. Whatever holds no changed one stays the same object. */
export function mapReferences<Value>(value: Value, replace: (list: string, id: string) => string): Value {
  if (Array.isArray(value)) {
    if (typeof value[0] !== 'object') return value;
    const items = value.map((item) => mapReferences(item, replace));
    return items.every((item, at) => item === value[at]) ? value : (items as Value);
  }
  if (!isObject(value)) return value;
  let mapped = value;
  for (const key in value) {
    if (key === 'properties') continue;
    const [old, list] = [value[key], LIST_OF_KEY.get(key)];
    const now = list && typeof old === 'string' ? replace(list, old) : mapReferences(old, replace);
    if (now !== old) mapped = { ...mapped, [key]: now };
  }
  return mapped;
}

export function eachReference(value: unknown, visit: (list: string, id: string) => void): void {
  mapReferences(value, (list, id) => (visit(list, id), id));
}
