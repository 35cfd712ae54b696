import { DEFAULT_PLAYER, PLAYERS, type Player, type PlayerMetrics } from '../players.ts';
import { recordType, type Field } from '../record-type.ts';
import { FLAG, isObject, mustBe, number, oneOf, type ValueType } from '../value-types.ts';

const USUAL = PLAYERS[DEFAULT_PLAYER];

const metric = (key: keyof PlayerMetrics, min: number, max: number, description: string): Field => ({
  key,
  type: number({ min, max, text: `from ${min} to ${max}` }),
  default: USUAL[key],
  description,
});

const METRICS_TYPE = recordType([
  metric('height', 0.01, 1000, 'Its height in metres.'),
  metric('width', 0.01, 1000, 'Its width in metres.'),
  metric('eye', 0, 1000, 'The metres from its feet to its eye.'),
  metric('step', 0, 1000, 'The highest ledge that it walks onto, in metres.'),
  metric('slope', 0, 90, 'The steepest ground that it walks up, in degrees.'),
  metric('speed', 0, 1000, 'Its walking speed, in metres a second.'),
  metric('gravity', 0, 1000, 'In metres a second squared.'),
  metric('jump', 0, 1000, 'Its upward speed as it jumps, in metres a second.'),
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
