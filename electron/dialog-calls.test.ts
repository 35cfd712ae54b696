import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outcomeOf, valueOf } from '../host/testing/results.ts';
import type { DialogPicker } from '../shared/host/host.ts';
import { startShell } from './testing/built-shell.ts';

const keep = 'maps/keep.level.json';

async function openKeep() {
  const shell = await startShell({
    files: { [keep]: 'kéep', 'maps/moat.level.json': 'moat', 'models/tree.glb': 'tree' },
    args: (folder) => [join(folder, keep)],
  });
  const level = valueOf(await shell.host.initialFile())!;
  return {
    ...shell,
    level,
    picker: shell.host.picker as DialogPicker,
    at: (name: string) => join(shell.folder, name),
  };
}

test('the file on the command line is read, saved, guarded and remembered', async () => {
  const { host, level, onDisk, at } = await openKeep();
  expect(valueOf(await host.read(level))).toBe('kéep');
  valueOf(await host.save(level, 'tøwer'));
  expect(onDisk(keep)).toBe('tøwer');
  writeFileSync(at(keep), 'pulled');
  expect(outcomeOf(await host.save(level, 'mine'))).toBe('changed-on-disk');
  valueOf(await host.save(level, 'mine', { overwrite: true }));
  expect(valueOf(await host.recentFiles())).toEqual([{ name: 'keep.level.json', path: at(keep) }]);
  expect(valueOf(await host.read(valueOf(await host.chooseRecent(at(keep)))))).toBe('mine');
});

test("Open starts in the level's folder", async () => {
  const { host, picker, level, answerDialog, at } = await openKeep();
  const choice = picker.chooseLevel(level);
  expect((await answerDialog(at('maps/moat.level.json'))).defaultPath).toBe(at('maps'));
  expect(valueOf(await host.read(valueOf(await choice)!))).toBe('moat');
});

test('a cancelled dialog gives null', async () => {
  const { picker, answerDialog } = await openKeep();
  const choices = Promise.all([
    picker.chooseLevel(null),
    picker.chooseSaveTarget(null, 'a'),
    picker.chooseAsset(null, 'image'),
  ]);
  for (let open = 3; open > 0; open--) await answerDialog(null);
  expect((await choices).map(valueOf)).toEqual([null, null, null]);
});

test('Save As suggests an absolute path, and replaces a file that its dialog confirmed', async () => {
  const { host, picker, level, answerDialog, at, onDisk } = await openKeep();
  const choice = picker.chooseSaveTarget(level, 'Untitled');
  expect((await answerDialog(at('maps/moat.level.json'))).defaultPath).toBe(at('maps/Untitled.level.json'));
  valueOf(await host.save(valueOf(await choice)!, 'new'));
  expect(onDisk('maps/moat.level.json')).toBe('new');
});

test.each([
  ['Replace', 'moat.level.json'],
  ['Cancel', undefined],
])('Save As asks when the added extension makes a taken name: %s', async (answer, name) => {
  const { picker, level, answerDialog, at } = await openKeep();
  const choice = picker.chooseSaveTarget(level, 'Untitled');
  await answerDialog(at('maps/moat.json'));
  expect((await answerDialog(answer)).message).toContain('moat.level.json already exists');
  expect(valueOf(await choice)?.name).toBe(name);
});

test('a chosen or dropped model stays where it is, named from the level', async () => {
  const { host, picker, level, answerDialog, drop, at } = await openKeep();
  const choice = picker.chooseAsset(level, 'model');
  await answerDialog(at('models/tree.glb'));
  const source = '../models/tree.glb';
  expect(valueOf(await choice)).toBe(source);
  expect(valueOf(await host.adoptDroppedAsset(level, [drop('a.bin'), drop('models/tree.glb')]))).toBe(source);
  expect(new TextDecoder().decode(valueOf(await host.readAsset(level, source)))).toBe('tree');
});

test('a dropped level comes with its file, unless it is not on a disk', async () => {
  const { host, drop, at } = await openKeep();
  expect(valueOf(await host.readDropped(drop(keep)))).toMatchObject({
    file: { path: at(keep) },
    text: 'kéep',
  });
  expect(valueOf(await host.readDropped(new File(['mail'], 'a.level.json')))).toEqual({
    file: null,
    text: 'mail',
  });
});

test("Export starts in the level's folder, and adds the extension", async () => {
  const { host, picker, level, answerDialog, onDisk, at } = await openKeep();
  const choice = picker.chooseExportTarget(level, 'keep.obj', { title: 'OBJ', extension: '.obj' });
  expect((await answerDialog(at('models/moat'))).defaultPath).toBe(at('maps/keep.obj'));
  const files = [
    { name: 'moat.obj', contents: 'é' },
    { name: 'moat.mtl', contents: new Uint8Array([65]) },
  ];
  valueOf(await host.writeExport(valueOf(await choice)!, files));
  expect([onDisk('models/moat.obj'), onDisk('models/moat.mtl')]).toEqual(['é', 'A']);
});
