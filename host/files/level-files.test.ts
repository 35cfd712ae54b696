import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maxFileBytes } from '../../shared/host/files.ts';
import { outcomeOf, valueOf } from '../testing/results.ts';
import { servedFolder } from '../testing/served-folder.ts';
import { onWindows } from '../testing/temporary-folder.ts';

const keep = 'keep.level.json';

describe('saving', () => {
  test('saves that overlap land in order', async () => {
    const { open, save, onDisk } = servedFolder({ [keep]: 'old' });
    const handle = await open(keep);
    const results = await Promise.all(['1', '2', '3'].map((text) => save(handle, text)));
    expect(results.map(outcomeOf)).toEqual(['ok', 'ok', 'ok']);
    expect(onDisk(keep)).toBe('3');
  });

  test('of two windows on one file, the second is refused until it says to overwrite', async () => {
    const { open, save, onDisk } = servedFolder({ [keep]: 'old' });
    const [first, second] = [await open(keep), await open(keep)];
    const results = await Promise.all([save(first, 'first'), save(second, 'second')]);
    expect(results.map(outcomeOf)).toEqual(['ok', 'changed-on-disk']);
    expect(onDisk(keep)).toBe('first');
    valueOf(await save(second, 'second', true));
    valueOf(await save(second, 'again'));
    expect(onDisk(keep)).toBe('again');
  });

  test('reading the changed file through another handle does not excuse the first', async () => {
    const { open, save, at } = servedFolder({ [keep]: 'old' });
    const handle = await open(keep);
    fs.writeFileSync(at(keep), '<<<<<<< a conflict');
    await open(keep);
    expect(outcomeOf(await save(handle, 'new'))).toBe('changed-on-disk');
  });

  test.each(['keep', 'keep.json', 'keep.level', keep])('Save As %s asks before it replaces', async (path) => {
    const { call, save, onDisk } = servedFolder({ [keep]: 'old' });
    expect(outcomeOf(await call('chooseSaveTarget', { path, replace: false }))).toBe('exists');
    const file = valueOf(await call('chooseSaveTarget', { path, replace: true }));
    expect([file.name, onDisk(keep)]).toEqual([keep, 'old']);
    valueOf(await save(file.handle, 'new'));
    expect(onDisk(keep)).toBe('new');
  });

  test.each(['', 'sub/', '.hidden'])('Save As refuses the name "%s"', async (path) => {
    const { call } = servedFolder({ 'sub/a': '' });
    expect(outcomeOf(await call('chooseSaveTarget', { path, replace: true }))).toBe('bad-request');
  });
});

describe('reading', () => {
  test('refuses a file past the limit, and one that is not UTF-8', async () => {
    const { open, at } = servedFolder({ [keep]: '', 'latin.level.json': Buffer.from('"café"', 'latin1') });
    fs.truncateSync(at(keep), maxFileBytes + 1);
    await expect(open(keep)).rejects.toThrow('keep.level.json is larger than the limit of 400 MB.');
    await expect(open('latin.level.json')).rejects.toThrow('not UTF-8');
  });

  test.skipIf(onWindows)('refuses a pipe rather than wait on it', async () => {
    const { open, at } = servedFolder();
    execFileSync('mkfifo', [at(keep)]);
    await expect(open(keep)).rejects.toThrow('not a file');
  });
});

describe('recent files', () => {
  test('are newest first, once each, and only those still there', async () => {
    const { call, open, at } = servedFolder({ 'a.level.json': '', 'sub/b.level.json': '', [keep]: '' });
    for (const path of ['a.level.json', keep, 'sub/b.level.json', 'a.level.json']) await open(path);
    fs.rmSync(at(keep));
    expect(valueOf(await call('recentFiles', {}))).toEqual([
      { name: 'a.level.json', path: 'a.level.json' },
      { name: 'b.level.json', path: 'sub/b.level.json' },
    ]);
    expect(valueOf(await call('chooseRecent', { path: 'sub/b.level.json' })).name).toBe('b.level.json');
    expect(outcomeOf(await call('chooseRecent', { path: '.keep' }))).toBe('not-found');
  });

  test('from outside the folder are not shown', async () => {
    const { call, at } = servedFolder({ [`../${keep}`]: '', '../data/recent-files.json': '' });
    fs.writeFileSync(at('../data/recent-files.json'), JSON.stringify([at(`../${keep}`)]));
    expect(valueOf(await call('recentFiles', {}))).toEqual([]);
  });

  test('a data folder that cannot be used stops neither opening nor saving', async () => {
    const { call, open, save } = servedFolder({ [keep]: '', '../data': 'a file in its place' });
    expect(outcomeOf(await save(await open(keep), 'new'))).toBe('ok');
    expect(valueOf(await call('recentFiles', {}))).toEqual([]);
  });
});

test('a listing has folders first, in natural order, and only what the editor can use', async () => {
  const names = ['b10.level.json', 'b9.level.json', 'Tree.GLB', 'notes.txt', 'zoo/a.gltf', '.git/config'];
  const { call } = servedFolder(Object.fromEntries(names.map((name) => [name, ''])));
  const top = valueOf(await call('list', { folder: '' }));
  expect(top.parent).toBeNull();
  expect(top.entries.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'folder zoo',
    'level b9.level.json',
    'level b10.level.json',
    'model Tree.GLB',
  ]);
  expect(valueOf(await call('list', { folder: 'zoo' }))).toEqual({
    name: 'zoo',
    path: 'zoo',
    parent: '',
    entries: [{ kind: 'model', name: 'a.gltf', path: 'zoo/a.gltf' }],
  });
});

test('a wrong call is answered with a problem, never an exception', async () => {
  const { dispatch } = servedFolder();
  const method = fc.constantFrom(
    'read',
    'save',
    'storeAsset',
    'writeSidecar',
    'constructor',
    '__proto__',
    null,
    7,
  );
  const args = fc.oneof(
    fc.anything(),
    fc.record({ handle: fc.string(), level: fc.string(), bytes: fc.anything() }),
  );
  await fc.assert(
    fc.asyncProperty(method, args, async (name, given) => {
      expect(outcomeOf(await dispatch(name, given))).toBe('bad-request');
    }),
    { seed: 1 },
  );
});
