import { ZERO } from '../../math/vector.ts';
import { kindOf } from '../../solids/kinds.ts';
import type { Form } from '../../solids/solid.ts';
import type { Band } from '../../solids/terrain.ts';
import { bandTypeOf } from '../../terrain/band-types.ts';
import { ExactNumber } from '../json/exact-numbers.ts';
import type { Pose } from '../pose.ts';
import { show, suggest, type JsonPath, type LevelProblem } from '../problem.ts';
import { isObject } from '../value-types.ts';

/** What a group's tracks see: an offset from where it rests, and a turn about its pivot. */
export const GROUP_AT_REST: Pose = { position: ZERO, rotation: ZERO };

/** Where a track's property leads in one record. */
export interface Property {
  /** Keys and indices, with no ids. */
  readonly steps: JsonPath;
  readonly value: number;
  /** A count, such as `sides`, to which values are rounded. */
  readonly isWhole: boolean;
}

type Holder = Readonly<Record<string | number, unknown>>;

const isHolder = (value: unknown): value is Holder =>
  Array.isArray(value) || (isObject(value) && !(value instanceof ExactNumber));

/** Each name that a step may have here, with its key or index. An id comes before an index. */
function namesIn(holder: Holder): [name: string, step: string | number][] {
  if (!Array.isArray(holder))
    return Object.keys(holder).flatMap((key) => (holder[key] === undefined ? [] : [[key, key]]));
  const ids = holder.flatMap((item, index): [string, number][] =>
    isObject(item) && typeof item.id === 'string' ? [[item.id, index]] : [],
  );
  return [...ids, ...holder.map((_, index): [string, number] => [String(index), index])];
}

/** An id or a key may hold dots itself, so the longest name that fits is the one meant. */
function firstStep(holder: Holder, path: string): [name: string, step: string | number] | undefined {
  let best: [string, string | number] | undefined;
  for (const entry of namesIn(holder)) {
    const fits = path === entry[0] || path.startsWith(`${entry[0]}.`);
    if (fits && (!best || entry[0].length > best[0].length)) best = entry;
  }
  return best;
}

function isCount(holder: Holder, steps: JsonPath): boolean {
  const list = steps.at(-3);
  if (steps[0] === 'properties' || steps[0] === 'faces') return false;
  const { parameters = [] } =
    list === 'bands' ? bandTypeOf(holder as Band) : 'kind' in holder ? kindOf(holder as Form) : {};
  return parameters.some(({ key, type }) => key === steps.at(-1) && type === 'integer');
}

/** The number that a dotted path names, or why it names none. */
export function findProperty(record: object, property: string): Property | LevelProblem {
  const steps: (string | number)[] = [];
  let [holder, rest] = [record as Holder, property];
  for (;;) {
    const found = firstStep(holder, rest);
    if (!found) {
      const [word] = rest.split('.', 1);
      const choices = namesIn(holder).flatMap(([name, step]) =>
        typeof holder[step] === 'number' || isHolder(holder[step]) ? [name] : [],
      );
      const fix = choices.length > 0 ? suggest(word, choices) : undefined;
      return { cause: `there is no ${show(property.slice(0, property.length - rest.length) + word)}`, fix };
    }
    const [name, step] = found;
    const value = holder[step];
    steps.push(step);
    if (name === rest && typeof value === 'number') return { steps, value, isWhole: isCount(holder, steps) };
    if (name === rest || !isHolder(value)) {
      const fix =
        Array.isArray(value) && typeof value[0] === 'number' ? 'Add an index, as in ".0".' : undefined;
      return { cause: `${show(property)} is not a number`, fix };
    }
    [holder, rest] = [value, rest.slice(name.length + 1)];
  }
}

export const isFound = (result: Property | LevelProblem): result is Property => 'steps' in result;

/** A copy with one number changed, which shares all the rest. The same record if it had that number. */
export function withValue<Value>(record: Value, steps: JsonPath, value: number, depth = 0): Value {
  if (depth === steps.length) return value as Value;
  const step = steps[depth];
  const before = (record as Holder)[step];
  const after = withValue(before, steps, value, depth + 1);
  if (after === before) return record;
  return (Array.isArray(record) ? record.with(step as number, after) : { ...record, [step]: after }) as Value;
}
