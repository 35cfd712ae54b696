import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../host/testing/temporary-folder.ts';
import { fieldOf } from '../field.ts';
import { kernelSourcesModule } from '../testing/read-kernels.ts';
import { EVERY_BAND, terrainOf, THREE_TERMS } from '../testing/terrains.ts';
import { shaderOf } from './export-shader.ts';
import { SHADER_LANGUAGES } from './languages.ts';
import { floatText } from './translate.ts';

test("the shaders' sources are the kernels that the CPU runs (run Vitest with -u to update them)", async () => {
  await expect(kernelSourcesModule()).toMatchFileSnapshot('./kernel-sources.ts');
});

const hasCompiler = spawnSync('glslangValidator', ['--version']).status === 0;

test.skipIf(!hasCompiler).each([[EVERY_BAND], [[]]])('the HLSL compiles: %#', (bands) => {
  const main =
    'float4 main(float2 p : TEXCOORD0) : SV_Target { return float4(terrainNormal(p), terrainHeight(p)); }';
  const cwd = temporaryFolder({ 'a.hlsl': shaderOf(fieldOf(terrainOf(bands), 'drawn'), 'hlsl') + main });
  const flags = ['-D', '-V', '-S', 'frag', '-e', 'main', '-o', 'a.spv', 'a.hlsl'];
  const { status, stdout } = spawnSync('glslangValidator', flags, { cwd, encoding: 'utf8' });
  expect([status, stdout.trim()]).toEqual([0, 'a.hlsl']);
});

test.each(SHADER_LANGUAGES)(
  "%s holds nothing of the user's text, and only the kernels in use",
  (language) => {
    const text = shaderOf(
      fieldOf(terrainOf([{ ...THREE_TERMS, id: '*/ secret', name: 'secret' }]), 'drawn'),
      language,
    );
    expect(text).not.toMatch(/secret|hash/);
    expect(text).toContain('terrain_wave(0.125, 2.4, 3.2, 1.0);');
  },
);

test('a number is written as a float that reads back the same', () => {
  fc.assert(
    fc.property(fc.double({ min: -1e20, max: 1e20, noNaN: true }), (value) => {
      expect(floatText(value)).toMatch(/^-?\d+(\.\d+(e[+-]\d+)?|e[+-]\d+)$/);
      expect(Math.fround(Number(floatText(value)))).toBe(Math.abs(value) < 1e-30 ? 0 : Math.fround(value));
    }),
    { seed: 1 },
  );
});
