import { show, under, type Fault } from '../problem.ts';
import { recordType, type Field, type RecordType } from '../record-type.ts';
import {
  DEFAULT_TIMELINE,
  EASINGS,
  HIGHEST_FPS,
  LONGEST_DURATION,
  MOST_KEYS,
  MOST_TRACKS,
  SHORTEST_DURATION,
  type Key,
  type Track,
} from '../timeline/timeline.ts';
import {
  IDENTIFIER,
  isObject,
  listOf,
  mustBe,
  number,
  oneOf,
  RECORD_ID,
  type ValueType,
} from '../value-types.ts';
import { NAME, PROPERTIES } from './fields.ts';

const seconds = (min: number): ValueType =>
  number({ min, max: LONGEST_DURATION, text: `from ${min} to ${LONGEST_DURATION} seconds` });

const KEY_PARTS: readonly (readonly [name: string, type: ValueType])[] = [
  ['seconds', seconds(0)],
  ['value', number({ min: -Number.MAX_VALUE, max: Number.MAX_VALUE, text: 'a number' })],
  ['easing', oneOf(EASINGS)],
];

const KEY: ValueType = {
  schema: { type: 'array', prefixItems: KEY_PARTS.map(([, type]) => type.schema), minItems: 2, maxItems: 3 },
  check(value, key) {
    if (!Array.isArray(value) || value.length < 2 || value.length > KEY_PARTS.length)
      return mustBe(key, '[seconds, value] or [seconds, value, easing]', value);
    for (const [index, part] of value.entries()) {
      const [name, type] = KEY_PARTS[index];
      const fault = type.check(part, name);
      if (fault) return under([index], fault);
    }
    return undefined;
  },
  write: (key: Key) => key.slice(0, (key[2] ?? 'linear') === 'linear' ? 2 : 3),
};

const KEY_LIST = listOf(KEY, MOST_KEYS);

const KEYS: ValueType = {
  ...KEY_LIST,
  schema: { ...KEY_LIST.schema, minItems: 1 },
  check: (value, key) => KEY_LIST.check(value, key) ?? checkOrder(value as Key[]),
};

function checkOrder(keys: readonly Key[]): Fault | undefined {
  if (keys.length === 0)
    return { path: [], cause: 'there are no keys', fix: 'Add one, or remove the track.' };
  const index = keys.findIndex(([time], at) => at > 0 && time <= keys[at - 1][0]);
  if (index < 0) return undefined;
  const cause = `the key at ${keys[index][0]} s follows the one at ${keys[index - 1][0]} s`;
  return { path: [index], cause, fix: 'Put the keys in order, each at its own time.' };
}

/** Names the track in a fault, as far as it can be told. */
export function inTrack({ solid, group, property }: Partial<Track>, fault: Fault): Fault {
  const named = property === undefined ? 'a track' : `the track ${show(property)}`;
  const target = solid === undefined ? group !== undefined && `group ${show(group)}` : `solid ${show(solid)}`;
  return { ...fault, cause: `in ${named}${target ? ` of ${target}` : ''}, ${fault.cause}` };
}

const TRACK_FIELDS = recordType([
  { key: 'solid', type: RECORD_ID, description: 'The id of the solid, marker or placement that it changes.' },
  { key: 'group', type: IDENTIFIER, description: 'The id of the group that it moves, in place of a solid.' },
  {
    key: 'property',
    type: IDENTIFIER,
    required: true,
    description: 'A dotted path to a number, such as "position.1".',
  },
  NAME,
  { key: 'keys', type: KEYS, required: true, description: 'A list of [seconds, value], in order.' },
  PROPERTIES,
]);

const checkTarget = ({ solid, group }: Track): Fault | undefined =>
  (solid === undefined) === (group === undefined)
    ? { path: [], cause: 'there must be one of "solid" and "group"' }
    : undefined;

const TRACK_TYPE: RecordType = {
  ...TRACK_FIELDS,
  check(value, key) {
    const fault = TRACK_FIELDS.check(value, key) ?? checkTarget(value as Track);
    return fault && isObject(value) ? inTrack(value, fault) : fault;
  },
};

export const TIMELINE_FIELD: Field = {
  key: 'timeline',
  type: recordType([
    {
      key: 'duration',
      type: seconds(SHORTEST_DURATION),
      default: DEFAULT_TIMELINE.duration,
      description: 'Its length in seconds.',
    },
    {
      key: 'fps',
      type: number({ min: 1, max: HIGHEST_FPS, text: `from 1 to ${HIGHEST_FPS}` }),
      default: DEFAULT_TIMELINE.fps,
      description: 'Ticks a second.',
    },
    {
      key: 'tracks',
      type: listOf(TRACK_TYPE, MOST_TRACKS),
      default: [],
      description: 'One for each number.',
    },
  ]),
  default: DEFAULT_TIMELINE,
  description: 'Numbers that change with time.',
};
