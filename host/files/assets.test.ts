import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encode, outcomeOf, valueOf } from '../testing/results.ts';
import { servedFolder } from '../testing/served-folder.ts';
import { onWindows } from '../testing/temporary-folder.ts';

const contents = { 'maps/keep.level.json': '', 'models/tree.glb': 'tree', 'notes.txt': 'notes' };

test('paths run from the level, or from the served folder for an untitled one', async () => {
  const { call, open } = servedFolder(contents);
  for (const [level, source] of [
    [await open('maps/keep.level.json'), '../models/tree.glb'],
    [null, 'models/tree.glb'],
  ] as const) {
    expect(valueOf(await call('chooseAsset', { level, path: 'models/tree.glb' }))).toBe(source);
    expect(new TextDecoder().decode(valueOf(await call('readAsset', { level, path: source })))).toBe('tree');
  }
});

test.each([
  'https://formwork.invalid/a.glb',
  'data:,a',
  '//share/a.glb',
  '\\\\share\\a.glb',
  'C:\\a.glb',
  'a\0.glb',
])('%j is not a path to an asset', async (path) => {
  expect(outcomeOf(await servedFolder().call('readAsset', { level: null, path }))).toBe('bad-request');
});

describe('sidecars', () => {
  const write = ({ call }: ReturnType<typeof servedFolder>, modelPath: string) =>
    call('writeSidecar', { level: null, modelPath, bytes: encode('meshlets') }).then(outcomeOf);

  test('are written beside a model that exists, and nowhere else', async () => {
    const served = servedFolder(contents);
    expect(await write(served, 'models/tree.glb')).toBe('ok');
    expect(served.onDisk('models/tree.glb.meshlets')).toBe('meshlets');
    expect(await write(served, 'models/bush.glb')).toBe('not-found');
    expect(await write(served, 'notes.txt')).toBe('bad-request');
  });

  test.skipIf(onWindows)('are not written through a link', async () => {
    const served = servedFolder(contents);
    fs.symlinkSync('../notes.txt', served.at('models/tree.glb.meshlets'));
    expect(await write(served, 'models/tree.glb')).toBe('not-permitted');
    expect(served.onDisk('notes.txt')).toBe('notes');
  });
});

describe('a dropped model', () => {
  const store = (
    { call }: ReturnType<typeof servedFolder>,
    level: string | null,
    files: Record<string, string>,
  ) =>
    call('storeAsset', {
      level,
      files: Object.entries(files).map(([name, text]) => ({ name, size: text.length })),
      bytes: encode(Object.values(files).join('')),
    });

  test('goes beside the level, replaces nothing, and is not stored twice', async () => {
    const served = servedFolder(contents);
    const level = await served.open('maps/keep.level.json');
    const paths = [];
    for (const text of ['oak', 'elm', 'oak', 'elm'])
      paths.push(valueOf(await store(served, level, { 'tree.glb': text })));
    expect(paths).toEqual(['tree.glb', 'tree-2.glb', 'tree.glb', 'tree-2.glb']);
    expect([served.onDisk('maps/tree.glb'), served.onDisk('maps/tree-2.glb')]).toEqual(['oak', 'elm']);
  });

  test('with side files gets a folder of its own, where they keep their names', async () => {
    const served = servedFolder({ 'hut/other': '' });
    const files = { 'data.bin': 'numbers', 'hut.gltf': 'model' };
    expect(valueOf(await store(served, null, files))).toBe('hut-2/hut.gltf');
    expect(valueOf(await store(served, null, files))).toBe('hut-2/hut.gltf');
    expect([served.onDisk('hut-2/data.bin'), served.onDisk('hut-2/hut.gltf')]).toEqual(['numbers', 'model']);
  });

  test.each([[['../a.glb']], [['a.glb', 'run.sh']], [['a.glb', 'b.glb']], [['a.bin']], [['.glb']]])(
    'is refused as %j, and nothing is written',
    async (names) => {
      const served = servedFolder();
      const files = Object.fromEntries(names.map((name) => [name, 'x']));
      expect(outcomeOf(await store(served, null, files))).toBe('bad-request');
      expect(fs.readdirSync(served.at('..'), { recursive: true })).toHaveLength(2);
    },
  );
});
