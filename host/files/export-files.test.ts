import { chmodSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encode, outcomeOf, valueOf } from '../testing/results.ts';
import { servedFolder } from '../testing/served-folder.ts';
import { onWindows } from '../testing/temporary-folder.ts';

function exporting(contents: Record<string, string> = {}) {
  const served = servedFolder(contents);
  const choose = (path: string, replace = false, extension = '.obj') =>
    served.call('chooseExportTarget', { path, extension, replace });
  const write = (handle: string, texts: Record<string, string>) =>
    served.call('writeExport', {
      handle,
      files: Object.entries(texts).map(([name, text]) => ({ name, size: text.length })),
      bytes: encode(Object.values(texts).join('')),
    });
  return { ...served, choose, write };
}

test('an export is written with its side file, and only then can be recalled', async () => {
  const { call, choose, write, onDisk } = exporting({ 'other.obj': 'theirs' });
  const target = valueOf(await choose('keep'));
  valueOf(await write(target.handle, { 'keep.obj': 'faces', 'keep.mtl': 'colours' }));
  expect([onDisk('keep.obj'), onDisk('keep.mtl')]).toEqual(['faces', 'colours']);
  expect(outcomeOf(await choose('keep.obj'))).toBe('exists');

  const again = valueOf(await call('recallExportTarget', { path: 'keep.obj' }))!;
  valueOf(await write(again.handle, { 'keep.obj': 'more' }));
  expect(onDisk('keep.obj')).toBe('more');
  expect(valueOf(await call('recallExportTarget', { path: 'other.obj' }))).toBeNull();
  expect(valueOf(await call('recentFiles', {}))).toEqual([]);
});

test('if one file cannot be written, none is', async () => {
  const { choose, write, onDisk, at } = exporting({ 'keep.obj': 'old', 'keep.mtl': 'locked' });
  chmodSync(at('keep.mtl'), 0o444);
  const { handle } = valueOf(await choose('keep', true));
  expect(outcomeOf(await write(handle, { 'keep.obj': 'new', 'keep.mtl': 'new' }))).toBe('not-permitted');
  expect(onDisk('keep.obj')).toBe('old');
  expect(readdirSync(at('.')).toSorted()).toEqual(['.keep', 'keep.mtl', 'keep.obj']);
});

test('an export reaches no level, and nothing outside the folder', async () => {
  const { choose, write, open, onDisk, at } = exporting({ 'keep.level.json': 'level' });
  expect(outcomeOf(await choose('keep.level.json', true, '.json'))).toBe('bad-request');
  expect(outcomeOf(await choose('../keep'))).toBe('outside-folder');
  expect(outcomeOf(await write(await open('keep.level.json'), { 'a.obj': 'x' }))).toBe('bad-request');
  const { handle } = valueOf(await choose('a'));
  for (const side of ['keep.level.json', '../a.mtl'])
    expect(outcomeOf(await write(handle, { 'a.obj': 'x', [side]: 'x' }))).toBe('bad-request');
  if (!onWindows) {
    symlinkSync(at('keep.level.json'), at('a.obj'));
    expect(outcomeOf(await write(handle, { 'a.obj': 'x' }))).toBe('bad-request');
  }
  expect(onDisk('keep.level.json')).toBe('level');
});
