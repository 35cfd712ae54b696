import * as fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encode, outcomeOf, valueOf } from '../testing/results.ts';
import { servedFolder } from '../testing/served-folder.ts';
import { onWindows } from '../testing/temporary-folder.ts';

// The neighbour's name starts with the served folder's, which a comparison of prefixes would admit.
const outside = '../served-not';
const contents = {
  'a.level.json': 'inside',
  'sub/a.level.json': 'inside',
  '..dots/a.level.json': 'inside',
  [`${outside}/a.level.json`]: 'secret',
  [`${outside}/a.glb`]: 'secret',
};

async function everyCallInto(folder: string, { call }: ReturnType<typeof servedFolder>) {
  const results = await Promise.all([
    call('list', { folder }),
    call('chooseLevel', { path: `${folder}/a.level.json` }),
    call('chooseSaveTarget', { path: `${folder}/new`, replace: true }),
    call('chooseAsset', { level: null, path: `${folder}/a.glb` }),
    call('readAsset', { level: null, path: `${folder}/a.glb` }),
    call('writeSidecar', { level: null, modelPath: `${folder}/a.glb`, bytes: encode('x') }),
  ]);
  return [...new Set(results.map(outcomeOf))];
}

test('no call follows .. or an absolute path out of the folder', async () => {
  const served = servedFolder(contents);
  expect(await everyCallInto(outside, served)).toEqual(['outside-folder']);
  expect(await everyCallInto(`sub/../${outside}`, served)).toEqual(['outside-folder']);
  expect(await everyCallInto(served.at(outside), served)).toEqual(['bad-request']);
  expect(fs.readdirSync(served.at(outside)).toSorted()).toEqual(['a.glb', 'a.level.json']);
});

test('a name that only starts with two dots is inside', async () => {
  const { call } = servedFolder(contents);
  expect(outcomeOf(await call('chooseLevel', { path: '..dots/a.level.json' }))).toBe('ok');
});

test('the page cannot take a handle to anything but a level', async () => {
  const { call } = servedFolder({ 'package.json': '{}' });
  expect(outcomeOf(await call('chooseLevel', { path: 'package.json' }))).toBe('bad-request');
});

describe.skipIf(onWindows)('links', () => {
  test('no call follows a link out of the folder, and the listing leaves it out', async () => {
    const served = servedFolder(contents);
    fs.symlinkSync(outside, served.at('out'));
    fs.symlinkSync('sub', served.at('in'));
    expect(await everyCallInto('out', served)).toEqual(['outside-folder']);
    const { entries } = valueOf(await served.call('list', { folder: '' }));
    expect(entries.map(({ name }) => name)).toEqual(['in', 'sub', 'a.level.json']);
  });

  test('a link cannot make a file outside, or pass off another file as a level', async () => {
    const { call, at } = servedFolder({ ...contents, 'script.sh': '' });
    fs.symlinkSync(`${outside}/new.level.json`, at('dangling.level.json'));
    fs.symlinkSync('script.sh', at('script.level.json'));
    expect(outcomeOf(await call('chooseSaveTarget', { path: 'dangling', replace: true }))).toBe(
      'outside-folder',
    );
    expect(outcomeOf(await call('chooseSaveTarget', { path: 'script', replace: true }))).toBe('bad-request');
  });

  test('a file that becomes a link after it was opened is not followed', async () => {
    const { open, save, at, onDisk } = servedFolder(contents);
    const handle = await open('a.level.json');
    fs.rmSync(at('a.level.json'));
    fs.symlinkSync(`${outside}/a.level.json`, at('a.level.json'));
    expect(outcomeOf(await save(handle, 'new', true))).toBe('outside-folder');
    expect(onDisk(`${outside}/a.level.json`)).toBe('secret');
  });

  test('no path made of these steps reads the file outside', async () => {
    const { call, at } = servedFolder(contents);
    fs.symlinkSync(outside, at('out'));
    fs.symlinkSync('../..', at('sub/up'));
    const steps = fc.array(fc.constantFrom('..', '.', 'sub', 'up', 'out', 'served', 'served-not'), {
      maxLength: 5,
    });
    const seen = new Set<string>();
    await fc.assert(
      fc.asyncProperty(steps, async (route) => {
        const result = await call('readAsset', { level: null, path: [...route, 'a.level.json'].join('/') });
        seen.add(result.ok ? new TextDecoder().decode(result.value) : result.problem.kind);
      }),
      { seed: 1, numRuns: 500 },
    );
    expect([...seen].toSorted()).toEqual(['inside', 'not-found', 'outside-folder']);
  });
});
