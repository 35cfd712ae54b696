import { DEFAULT_PLAYER, PLAYERS, type Player } from '../players.ts';
import { recordType, type Field } from '../record-type.ts';
import { FLAG, isObject, mustBe, number, oneOf, type ValueType } from '../value-types.ts';

const USUAL = PLAYERS[DEFAULT_PLAYER];

// prettier-ignore
export const METRIC_RANGES = [
  { key: 'height', unit: 'm', min: 0.01, max: 1000, description: 'Its height in metres.' },
  { key: 'width', unit: 'm', min: 0.01, max: 1000, description: 'Its width in metres.' },
  { key: 'eye', unit: 'm', min: 0, max: 1000, description: 'The metres from its feet to its eye.' },
  { key: 'step', unit: 'm', min: 0, max: 1000, description: 'The highest ledge that it walks onto, in metres.' },
  { key: 'slope', unit: '°', min: 0, max: 90, description: 'The steepest ground that it walks up, in degrees.' },
  { key: 'speed', unit: 'm/s', min: 0, max: 1000, description: 'Its walking speed, in metres a second.' },
  { key: 'gravity', unit: 'm/s²', min: 0, max: 1000, description: 'In metres a second squared.' },
  { key: 'jump', unit: 'm/s', min: 0, max: 1000, description: 'Its upward speed as it jumps, in metres a second.' },
] as const;

const METRICS_TYPE = recordType([
  ...METRIC_RANGES.map(({ key, min, max, description }): Field => ({
    key,
    type: number({ min, max, text: `from ${min} to ${max}` }),
    default: USUAL[key],
    description,
  })),
  {
    key: 'stairsAsRamps',
    type: FLAG,
    default: USUAL.stairsAsRamps,
    description: 'Whether it walks up stairs as if they were ramps.',
  },
]);

const PRESET = oneOf(Object.keys(PLAYERS));

const PLAYER: ValueType = {
  schema: { anyOf: [PRESET.schema, METRICS_TYPE.schema] },
  check(value, key) {
    if (typeof value === 'string') return PRESET.check(value, key);
    return isObject(value)
      ? METRICS_TYPE.check(value, key)
      : mustBe(key, 'the name of a player or an object of metrics', value);
  },
  read: (player: Player) => (typeof player === 'string' ? player : METRICS_TYPE.read(player)),
  write: (player: Player) => (typeof player === 'string' ? player : METRICS_TYPE.write(player)),
};

export const PLAYER_FIELD: Field = {
  key: 'player',
  type: PLAYER,
  default: DEFAULT_PLAYER,
  description: 'The body that the level is built for.',
};
