import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { serveBundle } from '../host/bundle.ts';
import { temporaryFolder } from '../host/testing/temporary-folder.ts';
import { selfTestPage } from '../shared/host/self-test.ts';
import { installerConfig, stageEditor } from './installers.ts';

test('the staged folder is the whole desktop editor, and needs no library', async () => {
  const folder = temporaryFolder({ 'stale.js': '' });
  stageEditor(folder);
  expect(readdirSync(folder).toSorted()).toEqual(['LICENSE', 'dist', 'levels', 'package.json']);
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  expect(Object.keys(manifest).filter((key) => /dependencies|scripts/i.test(key))).toEqual([]);

  const code = [manifest.main, 'dist/preload/preload.cjs'].map((path) =>
    readFileSync(join(folder, path), 'utf8'),
  );
  const required = code.join().match(/(?<=\brequire\(["'])[^"']+/g)!;
  expect(new Set(required.filter((name) => !process.getBuiltinModule(name)))).toEqual(new Set(['electron']));
  for (const page of ['/', selfTestPage, '/third-party-licences.txt'])
    expect((await serveBundle(folder)(page)).status, page).toBe(200);
});

test('the icon is as large as macOS wants, and the Windows script is there', () => {
  expect(decode(readFileSync(installerConfig.icon))).toMatchObject({ width: 1024, height: 1024 });
  expect(existsSync(join(import.meta.dirname, '../packaging', installerConfig.nsis.include))).toBe(true);
});
