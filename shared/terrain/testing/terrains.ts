import fc from 'fast-check';
import { describeProblem, readLevel } from '../../level/read.ts';
import type { Terrain } from '../../solids/terrain.ts';

export const THREE_TERMS = {
  type: 'cosines',
  terms: [
    { amplitude: 0.5, frequency: 1, direction: [1, 0], phase: 0 },
    { amplitude: 0.25, frequency: 2, direction: [0, 1], phase: Math.PI / 2 },
    { amplitude: 0.125, frequency: 4, direction: [0.6, 0.8], phase: 1 },
  ],
};

export const cosineAlongX = (amplitude: number, wavelength: number) => ({
  type: 'cosines',
  terms: [{ amplitude, frequency: (2 * Math.PI) / wavelength }],
});

export const terrainRecord = (bands: readonly unknown[], fields: object = {}) => ({
  id: 'ground',
  kind: 'terrain',
  size: [1024, 0, 1024],
  bands,
  ...fields,
});

export const levelText = (...solids: object[]) =>
  JSON.stringify({ format: 'formwork-level', version: 1, solids });

/** Throws the reader's message. */
export function terrainOf(bands: readonly unknown[], fields: object = {}): Terrain {
  const read = readLevel(levelText(terrainRecord(bands, fields)));
  if (!read.ok) throw new Error(describeProblem(read.problem));
  return read.document.solids()[0] as Terrain;
}

/** Spread evenly, where fast-check's doubles crowd about zero. */
export const between = (min: number, max: number) =>
  fc.noBias(fc.nat(100_003)).map((step) => min + ((max - min) * step) / 100_003);

const [seed, unit, angle] = [fc.nat(), fc.oneof(between(0, 1), fc.constantFrom(0, 1)), between(-180, 180)];
const octaves = {
  seed,
  amplitude: between(0.1, 20),
  frequency: between(0.02, 0.4),
  octaves: fc.integer({ min: 1, max: 5 }),
  gain: between(0, 0.7),
  lacunarity: between(1, 2.4),
};
const padFields = {
  x: between(-10, 10),
  z: between(-10, 10),
  height: between(-20, 20),
  width: between(1, 20),
  rim: between(0.5, 20),
  angle,
};
const of = (type: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record<Record<string, unknown>>({ type: fc.constant(type), ...fields });

/** With features from a few centimetres to some tens of metres, and often far steeper than √3. */
export const ARBITRARY_BANDS = {
  cosines: of('cosines', {
    terms: fc.array(
      fc.record({
        amplitude: between(-9, 9),
        frequency: between(-3, 3),
        direction: fc.tuple(between(-2, 2), between(-2, 2)),
        phase: between(-9, 9),
      }),
      { maxLength: 3 },
    ),
  }),
  fbm: of('fbm', { ...octaves, waves: fc.integer({ min: 1, max: 5 }) }),
  ridges: of('ridges', { ...octaves, sharpness: unit, scarps: unit, valleys: unit }),
  dunes: of('dunes', { seed, amplitude: between(0.1, 9), spacing: between(2, 40), angle, meander: unit }),
  craters: of('craters', {
    seed,
    diameter: between(5, 40),
    rungs: fc.integer({ min: 1, max: 3 }),
    depth: unit,
    density: unit,
  }),
  pad: fc.oneof(
    of('pad', { ...padFields, length: between(1, 20) }),
    of('pad', {
      ...padFields,
      path: fc.array(fc.tuple(between(-20, 20), between(-5, 5), between(-20, 20)), {
        minLength: 2,
        maxLength: 4,
      }),
    }),
  ),
};

export const arbitraryFormula = fc.array(fc.oneof(...Object.values(ARBITRARY_BANDS)), {
  minLength: 1,
  maxLength: 4,
});

/** One band of each type, and both sorts of pad. */
export const EVERY_BAND = [
  THREE_TERMS,
  { type: 'fbm', amplitude: 4, frequency: 0.05, octaves: 3 },
  { type: 'ridges', amplitude: 9, frequency: 0.06, octaves: 5, sharpness: 0.5, scarps: 0.3 },
  { type: 'dunes', amplitude: 2, spacing: 19, angle: 30 },
  { type: 'craters', diameter: 30, rungs: 3, density: 0.8 },
  { type: 'pad', x: -20, z: 10, height: 3, angle: 25 },
  {
    type: 'pad',
    x: 20,
    width: 4,
    rim: 6,
    path: [
      [0, 0, -30],
      [5, 2, 0],
      [25, 3, 20],
    ],
  },
];
