import { decode } from 'fast-png';
import { FloatType, Vector3 } from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { expect, test } from 'vitest';
import type { Bytes } from '../../host/calls.ts';
import { cosineAlongX, terrainOf, terrainRecord, THREE_TERMS } from '../../terrain/testing/terrains.ts';
import { runNow } from '../../work/steps.ts';
import {
  complaintsOf,
  exported,
  jsonOf,
  levelOf,
  loadGlb,
  loadObj,
  meshesOf,
  trianglesIn,
} from '../testing/exports.ts';
import { bakeFormatOf } from './terrain-formats.ts';

/** 3 cos(0.5 x + 0.25 z + 1), at the centres of 1 m texels from (−4, −2). */
const SLANT = { type: 'cosines', terms: [{ amplitude: 3, frequency: 0.25, direction: [2, 1], phase: 1 }] };
const angleAt = (column: number, row: number) => 0.5 * (column - 3.5) + 0.25 * (row - 1.5) + 1;

async function baked(name: string) {
  const terrain = terrainOf([SLANT], { size: [8, 0, 4] });
  const { files, notes } = runNow(await bakeFormatOf(name)!.write({ terrain, name, texels: 8 }));
  return { bytes: files[0].contents as Bytes, notes };
}

test("the EXR reads back through three's loader as height and gradient", async () => {
  const { width, height, data } = new EXRLoader()
    .setDataType(FloatType)
    .parse((await baked('a.exr')).bytes.buffer);
  expect([width, height]).toEqual([8, 4]);
  const expected = Array.from({ length: 32 }, (_, at) => {
    // The loader puts the picture's bottom row first.
    const angle = angleAt(at % 8, 3 - (at >> 3));
    return [3 * Math.cos(angle), -1.5 * Math.sin(angle), -0.75 * Math.sin(angle), 1];
  });
  expect([...data!]).toEqual(expected.flat().map((value) => expect.closeTo(value, 6)));
});

test('the height map has 16 bits, and says what black and white are', async () => {
  const { bytes, notes } = await baked('a.png');
  const { data, depth, channels, text } = decode(bytes);
  expect([depth, channels, data.length]).toEqual([16, 1, 32]);
  expect([text.Description, ...notes]).toEqual(
    Array(2).fill('Black is -3 m and white is 3 m, over 8 by 4 m.'),
  );
  data.forEach((grey, at) =>
    expect((6 * grey) / 65_535 - 3).toBeCloseTo(3 * Math.cos(angleAt(at % 8, at >> 3)), 3),
  );
});

const WAVES = levelOf([
  terrainRecord([cosineAlongX(1, 8), { ...cosineAlongX(0.4, 3), drawnOnly: true }], {
    size: [16, 0, 8],
    position: [0, 5, 20],
  }),
]);

test.each([
  ['a.glb', {}, 0.05],
  ['a.glb', { tolerance: 0.01, engine: 'unreal', merged: true }, 0.01],
  ['a.obj', { tolerance: 0.2 }, 0.2],
] as const)('%s holds the ground at its tolerance: %j', async (name, options, tolerance) => {
  const { bytes } = await exported(WAVES, { name, ...options });
  if (name === 'a.glb') expect(await complaintsOf(bytes)).toEqual([]);
  const triangles = meshesOf(name === 'a.glb' ? await loadGlb(bytes) : loadObj(bytes)).flatMap(trianglesIn);
  const middles = triangles.map((triangle) => triangle.getMidpoint(new Vector3()));
  const worst = Math.max(...middles.map(({ x, y }) => Math.abs(y - 5 - Math.cos((Math.PI * x) / 4))));
  expect(worst).toBeLessThan(tolerance);
  expect(worst).toBeGreaterThan(tolerance / 10);
  const shadows = triangles.map((triangle) => triangle.getArea() * triangle.getNormal(new Vector3()).y);
  expect(shadows.reduce((sum, area) => sum + area)).toBeCloseTo(16 * 8, 3);
});

test('Godot collides with its triangles, and a map says that it is left out', async () => {
  expect(jsonOf((await exported(WAVES)).bytes).nodes.map(({ name }) => name)).toContain('ground-col');
  const { notes } = await exported(WAVES, { name: 'a.map' });
  expect(notes).toEqual(['1 terrain was left out, as a map holds only brushes.']);
});

test('a chosen tolerance that needs too many triangles is refused, with one that would do', async () => {
  await expect(exported(levelOf([terrainRecord([THREE_TERMS])]), { tolerance: 0.01 })).rejects.toThrow(
    /"ground" would pass the limit of 4,000,000 triangles. Choose a tolerance of [\d.]+ m/,
  );
});
