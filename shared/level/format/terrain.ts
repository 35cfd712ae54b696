import { FARTHEST_POSITION } from '../../solids/parameter.ts';
import { COVERS, type Band } from '../../solids/terrain.ts';
import {
  GREATEST_HEIGHT,
  MOST_BANDS,
  MOST_TERMS,
  SHORTEST_WAVE,
  sumOfLimits,
  type BandType,
} from '../../terrain/band-type.ts';
import { BAND_TYPES, termsOf } from '../../terrain/band-types.ts';
import { isPad, pad } from '../../terrain/bands/pad.ts';
import { show, suggest, under, type Fault } from '../problem.ts';
import { missingKey, recordType, type Field } from '../record-type.ts';
import {
  constant,
  FLAG,
  isObject,
  listOf,
  mustBe,
  number,
  oneOf,
  RECORD_ID,
  repeatedId,
  vector,
  type ValueType,
} from '../value-types.ts';
import { metres, NAME, parameterField } from './fields.ts';

const HEIGHT = metres(-GREATEST_HEIGHT, GREATEST_HEIGHT);
const ACROSS = metres(-FARTHEST_POSITION, FARTHEST_POSITION);
const STEEPEST_TERM = 1e15;
const FACTOR = number({ min: -1e9, max: 1e9, text: 'from −10⁹ to 10⁹' });

function listOfBetween(item: ValueType, least: number, most: number): ValueType {
  const list = listOf(item, most);
  return {
    schema: { ...list.schema, minItems: least },
    check: (value, key) =>
      list.check(value, key) ??
      ((value as unknown[]).length < least ? mustBe(key, `a list of at least ${least}`, value) : undefined),
  };
}

const COSINE = recordType([
  { key: 'amplitude', type: number(HEIGHT), required: true, description: 'Its height in metres.' },
  { key: 'frequency', type: FACTOR, required: true, description: 'Radians a metre.' },
  { key: 'direction', type: listOfBetween(FACTOR, 2, 2), default: [1, 0], description: 'As [x, z].' },
  { key: 'phase', type: FACTOR, default: 0, description: 'In radians.' },
]);

/** What a type of band holds beside its numbers. */
const LISTS: Readonly<Record<string, Field>> = {
  cosines: { key: 'terms', type: listOf(COSINE, MOST_TERMS), default: [], description: 'The waves.' },
  pad: {
    key: 'path',
    type: listOfBetween(vector([ACROSS, HEIGHT, ACROSS]), 2, MOST_TERMS),
    description: "The points of a road, as [x, y, z] from the pad's middle.",
  },
};

const DRAWN_ONLY: Field = {
  key: 'drawnOnly',
  type: FLAG,
  default: false,
  description: 'Whether it is left out of the ground that the player walks on.',
};

const fieldsOf = (type: BandType): Field[] => [
  { key: 'id', type: RECORD_ID, description: 'Text that no other band of this terrain has as its id.' },
  { key: 'type', type: constant(type.id), required: true, description: type.description },
  NAME,
  ...type.parameters.map(parameterField),
  ...(type.id in LISTS ? [LISTS[type.id]] : []),
  ...(type === pad ? [] : [DRAWN_ONLY]),
];

const RECORD_TYPES = new Map(BAND_TYPES.map((type) => [type.id, recordType(fieldsOf(type))]));

/** A band with its defaults filled in. The fields must be valid. */
export const newBand = (fields: Band): Band => RECORD_TYPES.get(fields.type)!.read(fields) as Band;

function checkFields(band: unknown): Fault | undefined {
  if (!isObject(band)) return { path: [], cause: `it must be an object, not ${show(band)}` };
  const type = RECORD_TYPES.get(band.type as string);
  if (type) return type.check(band, 'band');
  const fix = suggest(typeof band.type === 'string' ? band.type : '', [...RECORD_TYPES.keys()]);
  if (band.type === undefined) return { ...missingKey('type'), fix };
  return { path: ['type'], cause: `unknown type ${show(band.type)}`, fix };
}

function inBand(band: unknown, index: number, fault: Fault): Fault {
  const { id, name, type } = isObject(band) ? band : ({} as Record<string, unknown>);
  const known = [
    RECORD_TYPES.has(type as string) && type,
    typeof (id ?? name) === 'string' && show(id ?? name),
  ];
  const label = known.filter(Boolean).join(' ');
  return under([index], { ...fault, cause: `in band ${index + 1}${label && ` (${label})`}, ${fault.cause}` });
}

/** Names the first band that is at fault, or that takes the formula past a limit. */
function checkBands(bands: readonly unknown[]): Fault | undefined {
  let [termCount, reach] = [0, 0];
  const checkLimits = (band: Band): Fault | undefined => {
    const terms = termsOf(band);
    const { low, high } = sumOfLimits(terms);
    termCount += terms.length;
    if (!isPad(band)) reach += Math.max(-low, high);
    if (termCount > MOST_TERMS) {
      const fix = 'Use fewer waves, octaves, rungs or points.';
      return { path: [], cause: `the formula passes the limit of ${MOST_TERMS} terms`, fix };
    }
    if (terms.some(({ wavelength }) => wavelength < SHORTEST_WAVE)) {
      const fix = 'Lower the frequency, or use fewer octaves or rungs.';
      return { path: [], cause: `features are finer than the limit of ${SHORTEST_WAVE * 1000} mm`, fix };
    }
    const cause = `the height may pass the limit of ${GREATEST_HEIGHT / 1000} km`;
    if (reach > GREATEST_HEIGHT) return { path: [], cause, fix: 'Lower the amplitude or the gain.' };
    return terms.every(({ slope }) => slope < STEEPEST_TERM)
      ? undefined
      : { path: [], cause: 'it is too steep to have a finite height' };
  };
  for (const [index, band] of bands.entries()) {
    const fault =
      index >= MOST_BANDS
        ? { path: [], cause: `the formula passes the limit of ${MOST_BANDS} bands` }
        : (checkFields(band) ?? checkLimits(newBand(band as Band)));
    if (fault) return inBand(band, index, fault);
  }
  return repeatedId(bands as Band[], 'band');
}

const BANDS: ValueType = {
  schema: {
    type: 'array',
    items: { anyOf: [...RECORD_TYPES.values()].map(({ schema }) => schema) },
    maxItems: MOST_BANDS,
  },
  check: (value, key) => (Array.isArray(value) ? checkBands(value) : mustBe(key, 'a list', value)),
  write: (bands: readonly Band[]) => bands.map((band) => RECORD_TYPES.get(band.type)!.write(band)),
};

export const FORMULA_FIELDS: readonly Field[] = [
  { key: 'seaLevel', type: number(HEIGHT), description: 'The height of the sea. There is none, if absent.' },
  { key: 'cover', type: oneOf(COVERS), default: COVERS[0], description: 'How the ground is coloured.' },
  { key: 'bands', type: BANDS, default: [], description: 'The parts of the formula.' },
];
