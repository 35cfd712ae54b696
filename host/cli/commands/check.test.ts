import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkLevel } from '../../../shared/checks/check-level.ts';
import { box, FLOOR, textOf, wall } from '../../../shared/checks/testing/courses.ts';
import { glbOf, TILE } from '../../../shared/models/testing/gltf-files.ts';
import { runFormwork } from '../../testing/built-command.ts';
import { temporaryFolder } from '../../testing/temporary-folder.ts';
import { loadLevel } from '../load-level.ts';
import { packageFolder } from '../package-folder.ts';
import { writeFile } from 'node:fs/promises';

const check = (text: string, ...flags: string[]) =>
  runFormwork(['check', 'a.json', ...flags], { cwd: temporaryFolder({ 'a.json': text }) });

test('an unreachable goal exits with 1', async () => {
  const { status, stdout } = await check(
    textOf({ solids: [FLOOR, wall()], spawn: [0, 0, 4], goal: [0, 0, -4] }),
    '--json',
  );
  const problem = {
    check: 'unreachable-goal',
    severity: 'error',
    message: expect.stringContaining('"goal"'),
    position: [0, 0, -4],
    ids: ['goal'],
  };
  expect([status, JSON.parse(stdout)]).toEqual([1, { problems: [problem] }]);
});

test('a warning is told, and exits with 0', async () => {
  const crate = box([0, 0, 0], [2, 2, 2]);
  expect(await check(textOf({ solids: [crate, crate] }))).toEqual({
    status: 0,
    stdout: 'warning duplicate at (1, 1, 1): "s1" is a copy of "s0", in the same place.\na.json: 1 warning\n',
    stderr: '',
  });
});

test('a model is walked on, and a missing one is refused', async () => {
  const text = textOf({
    solids: [{ kind: 'mesh', source: 'floor.glb' }],
    spawn: [0, 0, 0.5],
    goal: [0, 0, -0.5],
  });
  expect(await check(text, '--json')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('floor.glb'),
  });
  const cwd = temporaryFolder({ 'a.json': text });
  await writeFile(join(cwd, 'floor.glb'), await glbOf(TILE));
  expect(await runFormwork(['check', 'a.json', '--json'], { cwd })).toEqual({
    status: 0,
    stdout: '{"problems":[]}\n',
    stderr: '',
  });
});

const samples = join(packageFolder, 'levels');

test.each(readdirSync(samples).filter((name) => name.endsWith('.level.json')))(
  '%s has no problems',
  async (name) => {
    expect(await checkLevel(await loadLevel(join(samples, name)))).toEqual([]);
  },
);
