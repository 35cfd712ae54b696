import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { levelText, terrainRecord, THREE_TERMS } from '../../../shared/terrain/testing/terrains.ts';
import { runFormwork } from '../../testing/built-command.ts';
import { temporaryFolder } from '../../testing/temporary-folder.ts';

const GROUND = terrainRecord([THREE_TERMS], { position: [7, 8, 9] });

async function terrain(flags: string[], solids: object[] = [GROUND]) {
  const cwd = temporaryFolder({ 'a.level.json': levelText(...solids) });
  return { cwd, ...(await runFormwork(['terrain', 'a.level.json', ...flags], { cwd })) };
}

test('it gives the floor and a sample in local space, and only JSON even as it bakes', async () => {
  const { stdout, cwd } = await terrain(['--json', '--at=1,2', '--bake=a.exr', '--texels=4']);
  const [dx, dz] = [-0.310791754, 0.473413462];
  expect(JSON.parse(stdout)).toMatchObject({
    floor: 7,
    height: expect.closeTo(0.343048493, 8),
    gradient: [dx, dz].map((part) => expect.closeTo(part, 8)),
    normal: [-dx, 1, -dz].map((part) => expect.closeTo(part / Math.hypot(dx, 1, dz), 8)),
  });
  expect(readFileSync(join(cwd, 'a.exr')).readInt32LE()).toBe(20_000_630);
});

test('a shader is all that it prints', async () => {
  expect((await terrain(['--shader=wgsl'])).stdout).toMatch(
    /^\/\/ Formwork terrain.*fn terrainHeight.*\}\n$/s,
  );
});

test.each([
  [[], [], 1, 'no terrain'],
  [[], [GROUND, { ...GROUND, id: 'moon' }], 1, 'add --id. Use one of "ground", "moon"'],
  [['--id=grund'], [GROUND], 1, 'Did you mean "ground"?'],
  [['--at=1'], [GROUND], 2, 'two numbers'],
  [['--bake=a.level.json'], [GROUND], 2, '.exr or .png'],
])('%j is refused', async (flags, solids, status, message) => {
  expect(await terrain(flags, solids)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
