import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { essenceOf } from '../../shared/formats/map/testing/essence.ts';
import { brushText, entityText, imported, worldText } from '../../shared/formats/map/testing/maps.ts';
import { mapTextOf } from '../../shared/formats/map/map-text.ts';
import { runFormwork } from '../testing/built-command.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';

const MAP = entityText({ classname: 'worldspawn', message: 'Café' }, brushText(), '{\n}\n');

test('a Latin-1 map is inspected and converted, with its bad brush told on standard error', async () => {
  const cwd = temporaryFolder({ 'A.MAP': Buffer.from(MAP, 'latin1'), 'a.level.json': 'old' });
  const [inspected, converted] = await Promise.all([
    runFormwork(['inspect', 'A.MAP', '--json'], { cwd }),
    runFormwork(['convert', 'A.MAP', 'a.level.json', '--scale=16'], { cwd }),
  ]);
  expect(JSON.parse(inspected.stdout)).toMatchObject({ solids: 1, volume: 6 });
  expect(converted).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('A.MAP: Line 12: a brush was left out'),
  });
  expect(JSON.parse(readFileSync(join(cwd, 'a.level.json'), 'utf8'))).toMatchObject({
    name: 'Café',
    solids: [{ size: [4, 2, 6] }],
  });
});

test('a scale is refused where no map would take it', async () => {
  const cwd = temporaryFolder({ 'a.level.json': '{"format":"formwork-level","version":1,"solids":[]}' });
  const convert = (to: string) => runFormwork(['convert', 'a.level.json', to, '--scale=100'], { cwd });
  expect(await convert('a.glb')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--scale is for'),
  });
  expect(await convert('a.map')).toMatchObject({ status: 0 });
  expect(readdirSync(cwd).sort()).toEqual(['a.level.json', 'a.map']);
});

test('a wrong call and a map cut short write nothing', async () => {
  const cwd = temporaryFolder({ 'a.map': worldText(brushText()).slice(0, 60) });
  const runs = await Promise.all(
    [['a.fbx'], ['b.map', '--scale=0'], ['b.map']].map((rest) =>
      runFormwork(['convert', 'a.map', ...rest], { cwd }),
    ),
  );
  expect(runs.map(({ status }) => status)).toEqual([2, 2, 1]);
  expect(runs[2].stderr).toBe(
    'a.map: Line 4: the file is cut short, inside the brush that starts on line 3.\n',
  );
  expect(readdirSync(cwd)).toEqual(['a.map']);
});

const corpus = process.env.FORMWORK_CORPUS;

describe.runIf(corpus)('the maps in FORMWORK_CORPUS', { timeout: 120_000 }, () => {
  const expected: Record<string, { solids: number; volume: number }> = corpus
    ? JSON.parse(readFileSync(join(corpus, 'expected.json'), 'utf8')).maps
    : {};
  test.each(Object.entries(expected))('%s', async (name, { solids, volume }) => {
    const paths = [join(corpus!, 'maps', name), join(temporaryFolder(), name)];
    await runFormwork(['convert', ...paths]);
    for (const path of paths) {
      const inspection = JSON.parse((await runFormwork(['inspect', path, '--json'])).stdout);
      expect(inspection).toMatchObject({ solids, openEdges: 0 });
      expect(Math.abs(inspection.volume / volume - 1)).toBeLessThan(1e-4);
    }
    const [before, after] = paths.map((path) => essenceOf(imported(mapTextOf(readFileSync(path))).document));
    expect(after.filter((line, at) => line !== before[at]).slice(0, 3)).toEqual([]);
    expect(after).toHaveLength(before.length);
  });
});
