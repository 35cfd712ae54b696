import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encode } from '../testing/results.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { Autosaves } from './autosaves.ts';
import { LevelFiles } from './level-files.ts';
import { confinedTo, wholeDisk, type Scope } from './scope.ts';

async function withUnsavedWork() {
  const root = temporaryFolder({ 'a/deep/keep.level.json': 'old', 'b/.keep': '' });
  const [data, path, id] = [join(root, 'data'), join(root, 'a/deep/keep.level.json'), randomUUID()];
  function hostOn(scope: Scope) {
    const files = new LevelFiles(scope, data);
    return { files, autosaves: new Autosaves(files, data) };
  }
  const { files, autosaves } = hostOn(confinedTo(join(root, 'a')));
  const { handle } = files.choose(path);
  await files.read(handle);
  const release = autosaves.hold(id);
  await autosaves.write(id, handle, encode('new\nwork'));
  return { root, path, id, handle, files, autosaves, release, hostOn, copies: join(data, 'autosave') };
}

test('a copy is offered once its page has gone, and only where its file may be opened', async () => {
  const { root, path, id, autosaves, release, hostOn } = await withUnsavedWork();
  expect(await autosaves.list()).toEqual([]);
  release();
  expect(await autosaves.list()).toMatchObject([
    {
      id,
      file: { name: 'keep.level.json', path: 'deep/keep.level.json' },
      folder: 'deep',
      fileHasChanged: false,
    },
  ]);

  const stranger = hostOn(confinedTo(join(root, 'b'))).autosaves;
  expect(await stranger.list()).toEqual([]);
  await expect(stranger.read(id)).rejects.toMatchObject({ kind: 'not-found' });
  await stranger.remove(id);
  const desktop = hostOn(wholeDisk(join(root, 'b'))).autosaves;
  expect(await desktop.list()).toMatchObject([{ id, file: { path } }]);
  expect(String(await desktop.read(id))).toBe('new\nwork');
});

test("another process's copy is left alone until that lets go of it", async () => {
  const { root, id, autosaves, release, hostOn, copies } = await withUnsavedWork();
  const copy = join(copies, `${id}.autosave`);
  writeFileSync(copy, readFileSync(copy, 'utf8').replace(/"pid":\d+/, `"pid":${process.ppid}`));
  const other = hostOn(wholeDisk(root)).autosaves;
  expect(await other.list()).toEqual([]);
  release();
  await autosaves.list();
  expect(await other.list()).toHaveLength(1);
});

test('recovered work is not saved over a file that has changed since', async () => {
  const { path, id, files, autosaves, release } = await withUnsavedWork();
  release();
  writeFileSync(path, 'theirs');
  expect(await autosaves.list()).toMatchObject([{ fileHasChanged: true }]);
  const { handle } = (await autosaves.chooseFile(id))!;
  await expect(files.save(handle, encode('mine'), false)).rejects.toMatchObject({ kind: 'changed-on-disk' });
});

test('a copy of what the file holds is removed, and a damaged one is passed over', async () => {
  const { path, autosaves, release, copies } = await withUnsavedWork();
  const damaged = `${randomUUID()}.autosave`;
  writeFileSync(join(copies, damaged), '{"pa');
  writeFileSync(path, 'new\nwork');
  release();
  expect(await autosaves.list()).toEqual([]);
  expect(readdirSync(copies)).toEqual([damaged]);
});

test('discarding outlasts a write that is under way', async () => {
  const { id, autosaves, copies } = await withUnsavedWork();
  const writing = autosaves.write(id, null, encode('late'));
  autosaves.discardHeld();
  await writing;
  expect(readdirSync(copies)).toEqual([]);
});

test('a check tells a change, a change back and a vanished folder, which a save names', async () => {
  const { root, path, handle, files } = await withUnsavedWork();
  const { known } = await files.check(handle);
  writeFileSync(path, 'odd');
  expect((await files.check(handle)).found).not.toBe(known);
  writeFileSync(path, 'old');
  expect(await files.check(handle)).toEqual({ known, found: known });
  rmSync(join(root, 'a/deep'), { recursive: true });
  expect(await files.check(handle)).toEqual({ known, found: null });
  await expect(files.save(handle, encode('mine'), false)).rejects.toThrow(
    'its folder has been moved or deleted',
  );
});
