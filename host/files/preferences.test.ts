import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Call } from '../../shared/host/calls.ts';
import { createDispatch } from '../dispatch.ts';
import { encode, valueOf } from '../testing/results.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { preferenceCalls } from './preferences.ts';

function editorOn(folder: string) {
  const call = createDispatch({ ...preferenceCalls(folder) }) as Call;
  return {
    read: async () => valueOf(await call('readPreferences', {})),
    write: (key: string, json: string) => call('writePreference', { key, bytes: encode(json) }),
  };
}

test("editors keep one another's preferences", async () => {
  const folder = join(temporaryFolder({}), 'data');
  const [first, second] = [editorOn(folder), editorOn(folder)];
  expect(await second.read()).toEqual({});
  await Promise.all([first.write('keys', '{"a":1}'), first.write('layout', '[2]')]);
  await second.write('theme', '"dark"');
  expect(await second.write('theme', 'dark')).toMatchObject({ problem: { kind: 'bad-request' } });
  expect(await first.read()).toEqual({ keys: { a: 1 }, layout: [2], theme: 'dark' });
});

test.each(['{"keys":', '', '[1]', 'null'])(
  'the damaged file %j counts as empty, and is kept aside',
  async (text) => {
    const folder = temporaryFolder({ 'preferences.json': text });
    const editor = editorOn(folder);
    expect(await editor.read()).toEqual({});
    await editor.write('theme', '"dark"');
    expect(await editor.read()).toEqual({ theme: 'dark' });
    expect(readFileSync(join(folder, 'preferences.damaged.json'), 'utf8')).toBe(text);
  },
);
