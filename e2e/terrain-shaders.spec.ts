import { expect, test } from '@playwright/test';
import { chromiumArguments, findChromium } from '../scripts/chromium.ts';
import { fieldOf, newSample } from '../shared/terrain/field.ts';
import { hash, randomRun } from '../shared/terrain/hash.ts';
import { shaderOf } from '../shared/terrain/shader/export-shader.ts';
import { liveShaderText, packTerms } from '../shared/terrain/shader/live-shader.ts';
import { cosineAlongX, EVERY_BAND, terrainOf } from '../shared/terrain/testing/terrains.ts';
import { runGlsl, runWgsl } from './fixture/run-shaders.ts';

test.use({
  launchOptions: { executablePath: findChromium(), args: [...chromiumArguments, '--enable-unsafe-webgpu'] },
});
test.skip(() => test.info().project.name === 'electron', 'These need no editor.');

const random = randomRun(1, 0);
const PLACES = Array.from({ length: 512 }, () => [0, 0, 0, 0].map(() => Math.fround(100 * random() - 50)));
const points = PLACES.flat();
const field = fieldOf(terrainOf(EVERY_BAND), 'drawn');

/** Heights are some tens of metres and angles reach 250 radians, where floats are 1.5e-5 apart. */
function expectAsOnTheCpu(answers: readonly number[]): void {
  const errors = PLACES.map(([x, z], at) => {
    const { height, dx, dz } = field.sample(x, z, newSample());
    return [
      Math.abs(answers[4 * at] - height),
      Math.hypot(answers[4 * at + 1] - dx, answers[4 * at + 2] - dz),
    ];
  });
  expect(Math.max(...errors.map(([height]) => height))).toBeLessThan(1e-4);
  expect(Math.max(...errors.map(([, gradient]) => gradient))).toBeLessThan(1e-4);
  const hashes = PLACES.map(([x, z]) => hash(Math.floor(1024 * x), Math.floor(z), 77));
  expect(answers.filter((_, at) => at % 4 === 3)).toEqual(hashes);
}

const HASH = 'terrain_hash(floor(1024.0 * p.x), floor(p.y), 77.0)';

test('the shaders agree with the CPU to float precision, and their hashes exactly', async ({ page }) => {
  // WebGPU wants a secure context, which any local file is.
  await page.goto(import.meta.url.replace(/[^/]*$/, 'tsconfig.json'));

  await test.step('exported GLSL', async () => {
    const expression = `vec4(terrainHeight(p), terrainGradient(p), ${HASH})`;
    expectAsOnTheCpu(await page.evaluate(runGlsl, { source: shaderOf(field, 'glsl'), expression, points }));
  });

  await test.step('exported WGSL', async () => {
    const expression = `vec4f(terrainSample(p), ${HASH})`;
    expectAsOnTheCpu(await page.evaluate(runWgsl, { source: shaderOf(field, 'wgsl'), expression, points }));
  });

  await test.step("the viewport's, which also fades what is finer than a pixel", async () => {
    const live = { source: liveShaderText(), points };
    const expression = `vec4(terrainSample(p, 0, ${field.terms.length}, 0.0), ${HASH})`;
    expectAsOnTheCpu(await page.evaluate(runGlsl, { ...live, expression, texels: [...packTerms(field)] }));

    const texels = [...packTerms(fieldOf(terrainOf([cosineAlongX(1, 8)]), 'drawn'))];
    const faded = `vec4(${['2.0', '3.0', '4.0'].map((pixel) => `terrainSample(vec2(0), 0, 1, ${pixel}).x`).join()}, 0)`;
    const answers = await page.evaluate(runGlsl, { ...live, expression: faded, texels });
    expect(answers.slice(0, 3)).toEqual([1, 0.5, 0].map((share) => expect.closeTo(share, 5)));
  });
});
