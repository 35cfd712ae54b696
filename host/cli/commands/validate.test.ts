import { expect, test } from 'vitest';
import { runFormwork } from '../../testing/built-command.ts';
import { temporaryFolder } from '../../testing/temporary-folder.ts';

const cube = `{"format": "formwork-level", "version": 1, "solids": [
  {"id": "cube", "kind": "block", "size": [2, 2, 2]}
]}`;

function validate(files: Record<string, string>, ...more: string[]) {
  return runFormwork(['validate', ...Object.keys(files), ...more], { cwd: temporaryFolder(files) });
}

test('valid levels exit with 0, with or without a byte order mark', async () => {
  expect(await validate({ 'a.json': cube, 'b.json': `\uFEFF${cube}` })).toEqual({
    status: 0,
    stdout: 'a.json: valid, 1 solid\nb.json: valid, 1 solid\n',
    stderr: '',
  });
});

test('each bad file gets one line, and does not stop the rest', async () => {
  const files = {
    misspelt: cube.replace('size', 'szie'),
    newer: cube.replace('1', '7'),
    empty: '',
    good: cube,
  };
  const { status, stdout, stderr } = await validate(files, 'gone', '.');
  expect([status, stdout]).toEqual([1, 'good: valid, 1 solid\n']);
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^misspelt: Line 2, solid "cube".*"szie".*"size"/),
    expect.stringMatching(/^newer: .*version 7/),
    expect.stringMatching(/^empty: .*is empty/),
    'Could not read gone: there is no such file or folder.',
    '. is a folder, not a file.',
  ]);
});

test('no file is a wrong call, and --help is not', async () => {
  expect(await validate({})).toMatchObject({ status: 2, stdout: '' });
  expect(await validate({}, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Usage:'),
  });
});
