import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  arbitraryFormula,
  cosineAlongX,
  levelText,
  terrainOf,
  terrainRecord,
} from '../../terrain/testing/terrains.ts';
import { readLevel } from '../read.ts';
import { documentOf } from '../testing/level-text.ts';
import { writeLevel } from '../write.ts';

test('a terrain is written on one line without its defaults, and reads back the same', () => {
  const record = terrainRecord([{ type: 'fbm', seed: 2 }, cosineAlongX(1, 2)], { seaLevel: 0 });
  const { bands, ...rest } = record;
  expect(writeLevel(documentOf(levelText(record)))).toContain(JSON.stringify({ ...rest, bands }));
  fc.assert(
    fc.property(arbitraryFormula, (formula) => {
      const document = documentOf(levelText(terrainRecord(formula)));
      expect(documentOf(writeLevel(document)).solids()).toEqual(document.solids());
    }),
    { seed: 1, numRuns: 30 },
  );
});

const MANY = { type: 'fbm', octaves: 24, lacunarity: 1.1, waves: 24 };

test.each([
  [
    [{ type: 'fbm', id: 'hills', gain: 4, octaves: 12 }],
    'band 1 (fbm "hills"), the height may pass the limit of 100 km',
  ],
  [[cosineAlongX(6e4, 9), cosineAlongX(6e4, 9)], 'band 2 (cosines), the height may pass'],
  [[MANY, { ...MANY, name: 'More' }], 'band 2 (fbm "More"), the formula passes the limit of 1024 terms'],
  [
    Array.from({ length: 257 }, () => ({ type: 'pad' })),
    'band 257 (pad), the formula passes the limit of 256 bands',
  ],
  [[{ type: 'craters', rungs: 24 }], 'band 1 (craters), features are finer than the limit of 1 mm'],
  [[{ type: 'ridges', octaves: 1e9 }], 'band 1 (ridges), "octaves" must be a whole number from 1 to 24'],
  [[{ type: 'pad', rim: 0 }], 'band 1 (pad), "rim" must be from 0.01'],
  [[{ type: 'pad', path: [[0, 0, 0]] }], 'band 1 (pad), "path" must be a list of at least 2'],
  [
    [
      {
        type: 'pad',
        path: [
          [0, 0, 0],
          [1e-300, 9, 0],
        ],
      },
    ],
    'band 1 (pad), it is too steep to have a finite height',
  ],
  [[{ type: 'ridge' }], 'band 1, unknown type "ridge". Did you mean "ridges"?'],
  [[{ type: 'fbm', octave: 3 }], 'band 1 (fbm), unknown key "octave". Did you mean "octaves"?'],
  [[null], 'band 1, it must be an object'],
  [
    [
      { type: 'fbm', id: 'a' },
      { type: 'pad', id: 'a' },
    ],
    'the band id "a" is repeated',
  ],
])('a bad formula is refused with its band named: %#', (bands, message) => {
  expect(() => terrainOf(bands)).toThrow(message);
});

test('a number that is not finite, and a thickness, are refused', () => {
  const endless = levelText(terrainRecord([cosineAlongX(77, 2)])).replace('77', '1e999');
  expect(readLevel(endless)).toMatchObject({
    problem: {
      solid: 'ground',
      cause: expect.stringMatching(/band 1 \(cosines\), "amplitude" must be a finite/),
    },
  });
  expect(() => terrainOf([], { size: [9, 1, 9] })).toThrow('"size[1]" must be 0');
});
