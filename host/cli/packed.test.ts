import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { FORMATS } from '../../shared/formats/formats.ts';
import { levelText } from '../../shared/level/testing/level-text.ts';
import { CRATE, documentWith, glbOfDocument } from '../../shared/models/testing/gltf-files.ts';
import { runFormwork, startFormwork } from '../testing/built-command.ts';
import { packageFolder } from './package-folder.ts';

const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'formwork-packed-')));
const installedIn = join(cwd, 'package');
const options = { cwd, installedIn, env: { FORMWORK_DATA: join(cwd, 'data'), NODE_PATH: '' } };
const textOf = (...path: string[]) => readFileSync(join(cwd, ...path), 'utf8');

/** A call of each command, and something that it prints. The models need Draco, meshoptimizer and Recast. */
const calls: [args: string, printed: RegExp][] = [
  ['help check', /^Usage: formwork check/],
  ['validate cube.level.json models.level.json', /valid, 1 solid\n.*valid, 2 solids/],
  ['inspect models.level.json --json', /"triangles":24,/],
  ['check models.level.json --json', /^\{"problems":\[/],
  ['terrain valley.level.json --bake land.png --texels 8 --shader glsl', /\bvec2\b/],
  ['light cube.level.json --at=0,3,0 --normal=0,1,0 --json', /"irradiance":\[/],
  ['merge cube.level.json ours.level.json cube.level.json', /^/],
  ...FORMATS.map(({ extension }): [string, RegExp] => [
    `convert cube.level.json out${extension}`,
    /^Wrote out/,
  ]),
];

beforeAll(async () => {
  // On Windows npm needs a shell.
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${cwd}"`, { cwd: packageFolder });
  execFileSync('tar', ['-xzf', readdirSync(cwd)[0]], { cwd });
  cpSync(join(installedIn, 'levels'), cwd, { recursive: true });
  cpSync(join(cwd, 'cube.level.json'), join(cwd, 'ours.level.json'));
  const solids: string[] = [];
  for (const Compression of [KHRDracoMeshCompression, EXTMeshoptCompression]) {
    const { document } = documentWith(CRATE);
    document.createExtension<KHRDracoMeshCompression | EXTMeshoptCompression>(Compression).setRequired(true);
    const source = `${Compression.EXTENSION_NAME}.glb`;
    writeFileSync(join(cwd, source), await glbOfDocument(document));
    solids.push(
      JSON.stringify({
        id: source,
        kind: 'mesh',
        source,
        position: [4 * solids.length, -1, 0],
        size: [4, 1, 4],
      }),
    );
  }
  const markers = ['spawn', 'goal'].map((kind, at) => ({ id: kind, kind, position: [1 + 2 * at, 0, 2] }));
  const level = { ...JSON.parse(levelText(...solids)), markers };
  writeFileSync(join(cwd, 'models.level.json'), JSON.stringify(level));
});
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

test('no library is in reach of the unpacked package, and every command is tried here', async () => {
  expect(() => createRequire(join(installedIn, 'package.json')).resolve('commander')).toThrow('Cannot find');
  const help = (await runFormwork(['--help'], options)).stdout.split('Commands:')[1];
  const tried = new Set(['serve', ...calls.map(([args]) => args.split(' ')[0])]);
  expect(new Set(help.match(/(?<=^ {2})[a-z]+/gm))).toEqual(tried);
});

test.each(calls)('formwork %s', async (args, printed) => {
  const { status, stdout, stderr } = await runFormwork(args.split(' '), options);
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(printed);
});

test('it serves every file of the editor', async () => {
  const { address, stop } = await startFormwork(['serve', '--port', '0', '--no-open'], options);
  onTestFinished(async () => void (await stop()));
  const assets = readdirSync(join(packageFolder, 'dist/renderer/assets')).map((name) => `/assets/${name}`);
  for (const path of ['/', ...assets])
    expect((await fetch(new URL(path, address), { method: 'HEAD' })).status, path).toBe(200);
});

test('it holds what its manifest names, and the licences of what is bundled', () => {
  const { main, exports } = JSON.parse(textOf('package/package.json'));
  for (const path of [main, exports['./playwright'].types, exports['./playwright'].default, 'LICENSE'])
    expect(textOf('package', path), path).not.toBe('');
  const editor = textOf('package/dist/renderer/third-party-licences.txt');
  // Of the page, of workers alone, and of a style sheet.
  for (const name of ['three', 'recast-navigation', '@fontsource-variable/inter'])
    expect(editor).toContain(`==== ${name} `);
  expect(textOf('package/dist/cli/third-party-licences.txt')).toMatch(/==== draco3dgltf .*\s+Apache License/);
});

test("the fixture's code and types need no library but Playwright", () => {
  const files = readdirSync(join(installedIn, 'dist/playwright'), { recursive: true, encoding: 'utf8' });
  const code = files
    .filter((name) => /\.[jt]s$/.test(name))
    .map((name) => textOf('package/dist/playwright', name));
  const libraries = code.join('\n').match(/(?<=^import .* from ["'])(?!\.|node:)[^"']+/gm);
  expect(new Set(libraries)).toEqual(new Set(['@playwright/test']));
});
