import { isObject } from '../../shared/level/value-types.ts';
import { isBinding, keyLabel } from './key-notation.ts';

/** A command, or a way to fly. */
export interface Action {
  readonly id: string;
  readonly title: string;
  readonly keys?: readonly string[];
}

/** By the id of the action. */
export type KeyTable = Readonly<Record<string, readonly string[]>>;
export type KeyMap = ReadonlyMap<string, readonly string[]>;

export interface KeyChoices {
  readonly preset: string;
  /** Only what differs from the preset, so that a new command's key arrives by itself. */
  readonly changed: KeyTable;
}

/** Each table overrides the ones before it, and takes the keys that it names from whichever action had them. */
export function layKeys(actions: readonly Action[], ...tables: readonly KeyTable[]): KeyMap {
  const map = new Map(actions.map(({ id, keys = [] }) => [id, keys]));
  for (const table of tables) {
    const entries = Object.entries(table).filter(([id]) => map.has(id));
    const taken = new Set(entries.flatMap(([, keys]) => keys.map(keyLabel)));
    for (const [id, keys] of map)
      map.set(
        id,
        keys.filter((key) => !taken.has(keyLabel(key))),
      );
    for (const [id, keys] of entries) map.set(id, keys);
  }
  return map;
}

/** Keeps whatever is sound in a stored value. */
export function readKeyChoices(stored: unknown): KeyChoices {
  const { preset, changed } = isObject(stored) ? stored : ({} as Record<string, unknown>);
  const entries = Object.entries(isObject(changed) ? changed : {}).filter(
    ([, keys]) => Array.isArray(keys) && keys.every(isBinding),
  );
  return {
    preset: typeof preset === 'string' ? preset : '',
    changed: Object.fromEntries(entries) as KeyTable,
  };
}
