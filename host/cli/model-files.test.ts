import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { describe, expect, test } from 'vitest';
import { levelText } from '../../shared/level/testing/level-text.ts';
import { CRATE, documentWith, glbOf, glbOfDocument, TILE } from '../../shared/models/testing/gltf-files.ts';
import { runFormwork } from '../testing/built-command.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';

const levelOf = (...solids: object[]) =>
  levelText(...solids.map((fields, at) => JSON.stringify({ id: `m${at}`, kind: 'mesh', ...fields })));
const inspect = async (cwd: string, level = 'a.level.json') =>
  JSON.parse((await runFormwork(['inspect', level, '--json'], { cwd })).stdout);

test('inspect measures each placement, gives volume to closed models alone, and writes the sidecars', async () => {
  const { document } = documentWith(CRATE);
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  const cwd = temporaryFolder({
    'levels/a.level.json': levelOf(
      { source: '../crate.glb' },
      { source: '../crate.glb', size: [2, 2, 2], position: [8, 0, 0] },
      { source: '../tile.glb', position: [0, -1, 0] },
    ),
    'crate.glb': await glbOfDocument(document),
    'tile.glb': await glbOf(TILE),
  });
  const first = await inspect(cwd, 'levels/a.level.json');
  expect(first).toMatchObject({
    triangles: 26,
    coverage: { missing: 0, duplicate: 0 },
    volume: expect.closeTo(14, 2),
    openEdges: 4,
    bounds: { min: [-1, -1, -1], max: [10, expect.closeTo(2, 2), expect.closeTo(3, 2)] },
  });
  expect(readdirSync(cwd).sort()).toEqual([
    'crate.glb',
    'crate.glb.meshlets',
    'levels',
    'tile.glb',
    'tile.glb.meshlets',
  ]);
  expect(await inspect(cwd, 'levels/a.level.json')).toEqual(first);
});

test.each(['validate', 'inspect'])('%s names each model that cannot be used', async (command) => {
  const cwd = temporaryFolder({
    'a.level.json': levelOf({ source: 'gone.glb' }, { source: 'junk.glb' }),
    'junk.glb': '',
  });
  const { status, stdout, stderr } = await runFormwork([command, 'a.level.json'], { cwd });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/a\.level\.json: solid "m0": .*gone\.glb/),
    'a.level.json: solid "m1": junk.glb cannot be used: it is empty.',
  ]);
});

test('validate writes nothing', async () => {
  const cwd = temporaryFolder({ 'a.level.json': levelOf({ source: 'a.glb' }), 'a.glb': await glbOf(CRATE) });
  expect((await runFormwork(['validate', 'a.level.json'], { cwd })).status).toBe(0);
  expect(readdirSync(cwd)).toHaveLength(2);
});

const corpus = process.env.FORMWORK_CORPUS;

describe.runIf(corpus)('the models in FORMWORK_CORPUS', () => {
  const expected: Record<string, { triangles: number }> = corpus
    ? JSON.parse(readFileSync(join(corpus, 'expected.json'), 'utf8')).models
    : {};
  test.each(Object.entries(expected))('%s', async (source, { triangles }) => {
    const cwd = temporaryFolder();
    cpSync(join(corpus!, 'models'), join(cwd, 'models'), { recursive: true });
    writeFileSync(join(cwd, 'a.level.json'), levelOf({ source: `models/${source}` }));
    expect(await inspect(cwd)).toMatchObject({ triangles, coverage: { missing: 0, duplicate: 0 } });
  });
});
