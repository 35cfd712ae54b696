import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { encode } from '../testing/results.ts';
import { onWindows, temporaryFolder } from '../testing/temporary-folder.ts';
import { saveAtomically } from './atomic-save.ts';
import { fingerprintOf } from './fingerprint.ts';

const isRoot = process.getuid?.() === 0;
const nobody = 65534;

function oldFile() {
  const folder = temporaryFolder({ 'a.json': 'old' });
  return { folder, path: join(folder, 'a.json') };
}

const contentsOf = (folder: string) =>
  Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]),
  );

/** Saves 100 kB in a process of its own, which is not root, and gives the problem's kind. */
function saveInChild(path: string, shellSetup = ':') {
  const script = `
    import { saveAtomically } from ${JSON.stringify(new URL('./atomic-save.ts', import.meta.url).href)};
    if (process.getuid() === 0) process.setuid(${nobody});
    await saveAtomically(process.argv[1], 'x'.repeat(100_000)).then(() => 'ok', (error) => error.kind).then(console.log);`;
  const node = [process.execPath, '--input-type=module', '-e', script, path];
  return execFileSync('sh', ['-c', `${shellSetup}; exec "$@"`, 'sh', ...node], { encoding: 'utf8' }).trim();
}

test('makes or replaces a file and leaves nothing beside it', async () => {
  const { folder, path } = oldFile();
  await saveAtomically(path, 'néw');
  await saveAtomically(join(folder, 'b.json'), encode('other'));
  expect(contentsOf(folder)).toEqual({ 'a.json': 'néw', 'b.json': 'other' });
});

test('takes a name as long as the system allows', async () => {
  const folder = temporaryFolder();
  await saveAtomically(join(folder, 'n'.repeat(255)), 'new');
  expect(Object.values(contentsOf(folder))).toEqual(['new']);
});

test('refuses a change of the same size and time, but not a mere touch', async () => {
  const { folder, path } = oldFile();
  const expected = await fingerprintOf(encode('old'));
  fs.utimesSync(path, 1000, 1000);
  await saveAtomically(path, 'old', { expected });

  const { atime, mtime } = fs.statSync(path);
  fs.writeFileSync(path, 'odd');
  fs.utimesSync(path, atime, mtime);
  await expect(saveAtomically(path, 'new', { expected })).rejects.toMatchObject({ kind: 'changed-on-disk' });
  expect(contentsOf(folder)).toEqual({ 'a.json': 'odd' });
});

test('refuses a file that has appeared, and writes again one that has gone', async () => {
  const { folder, path } = oldFile();
  await expect(saveAtomically(path, 'new', { expected: null })).rejects.toMatchObject({
    kind: 'changed-on-disk',
  });
  fs.rmSync(path);
  await saveAtomically(path, 'new', { expected: await fingerprintOf(encode('old')) });
  expect(contentsOf(folder)).toEqual({ 'a.json': 'new' });
});

test('refuses a read-only file, a folder and a vanished folder by name', async () => {
  const { folder, path } = oldFile();
  fs.chmodSync(path, 0o444);
  await expect(saveAtomically(path, 'new')).rejects.toThrow('Could not save a.json: it is read-only.');
  await expect(saveAtomically(folder, 'new')).rejects.toThrow('is a folder');
  await expect(saveAtomically(join(folder, 'gone', 'b.json'), 'new')).rejects.toMatchObject({
    kind: 'not-found',
    message: `Could not save b.json: there is no folder ${join(folder, 'gone')}.`,
  });
  expect(contentsOf(folder)).toEqual({ 'a.json': 'old' });
});

describe.skipIf(onWindows)('on POSIX', () => {
  test('a write cut short by the file size limit keeps the old file', () => {
    const { folder, path } = oldFile();
    fs.chmodSync(folder, 0o777);
    fs.chmodSync(path, 0o666);
    expect(saveInChild(path, 'ulimit -f 16')).toBe('no-space');
    expect(contentsOf(folder)).toEqual({ 'a.json': 'old' });
    expect(saveInChild(path)).toBe('ok');
    expect(fs.statSync(path).size).toBe(100_000);
  });

  test('a read-only folder keeps the old file', () => {
    const { folder, path } = oldFile();
    fs.chmodSync(path, 0o666);
    fs.chmodSync(folder, 0o555);
    const outcome = saveInChild(path);
    fs.chmodSync(folder, 0o755);
    expect(outcome).toBe('not-permitted');
    expect(contentsOf(folder)).toEqual({ 'a.json': 'old' });
  });

  test.each([0o600, 0o664, 0o755])('keeps the mode %d', async (mode) => {
    const { path } = oldFile();
    fs.chmodSync(path, mode);
    await saveAtomically(path, 'new');
    expect(fs.statSync(path).mode & 0o777).toBe(mode);
  });

  test.runIf(isRoot)("root keeps a user's file the user's", async () => {
    const { path } = oldFile();
    fs.chownSync(path, nobody, nobody);
    await saveAtomically(path, 'new');
    expect(fs.statSync(path)).toMatchObject({ uid: nobody, gid: nobody });
  });

  test('writes through a chain of links, even to a file that is not there yet', async () => {
    const { folder, path } = oldFile();
    const links = temporaryFolder();
    fs.symlinkSync(path, join(links, 'first'));
    fs.symlinkSync('first', join(links, 'second'));
    fs.symlinkSync(join(folder, 'b.json'), join(links, 'dangling'));
    await saveAtomically(join(links, 'second'), 'new');
    await saveAtomically(join(links, 'dangling'), 'made');
    expect(contentsOf(folder)).toEqual({ 'a.json': 'new', 'b.json': 'made' });
    expect(fs.readdirSync(links, { withFileTypes: true }).map((entry) => entry.isSymbolicLink())).toEqual([
      true,
      true,
      true,
    ]);
  });

  test.each(['loop', 'missing/../loop'])('refuses a link to itself by way of %s', async (target) => {
    const link = join(temporaryFolder(), 'loop');
    fs.symlinkSync(target, link);
    await expect(saveAtomically(link, 'new')).rejects.toThrow('Could not save loop');
  });
});
