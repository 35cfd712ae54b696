import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { httpCall } from '../../shared/host/calls.ts';
import { maxFileBytes } from '../../shared/host/files.ts';
import { serve } from '../testing/running-server.ts';
import { onWindows } from '../testing/temporary-folder.ts';

type Request = readonly [method: string, args: object];

/** Each call carries this byte, which is also JSON. */
const body = '1';
const packed = (name: string) => ({ files: [{ name, size: body.length }] });

async function serveBesideSecrets() {
  const served = await serve({
    'served/sub/a.glb': 'model',
    'served/sub/a.level.json': 'level',
    'outside/a.glb': 'secret',
    'outside/a.level.json': 'secret',
  });
  async function ask(...[method, args]: Request) {
    const answer = await served.send({ ...served.call(method, args), body });
    return answer.headers['content-type'] === httpCall.bytesType ? { ok: true } : JSON.parse(answer.body);
  }
  return {
    ...served,
    ask,
    outcomeOf: async (...request: Request): Promise<string> => (await ask(...request)).problem?.kind ?? 'ok',
    /** Every file below a folder, with its contents. */
    contentsOf: (folder: string) =>
      readdirSync(join(served.root, folder), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')]),
  };
}

const callsInto = (folder: string): Request[] => [
  ['list', { folder }],
  ['chooseLevel', { path: `${folder}/a.level.json` }],
  ['chooseSaveTarget', { path: `${folder}/a.level.json`, replace: true }],
  ['chooseExportTarget', { path: `${folder}/a.glb`, extension: '.glb', replace: true }],
  ['chooseAsset', { level: null, path: `${folder}/a.glb` }],
  ['readAsset', { level: null, path: `${folder}/a.glb` }],
  ['writeSidecar', { level: null, modelPath: `${folder}/a.glb` }],
];

test('Host, Origin, token and size guard every call that writes, and those that read', async () => {
  const { ask, send, call, handle, contentsOf, outcomeOf } = await serveBesideSecrets();
  const target = await ask('chooseExportTarget', { path: 'out', extension: '.glb', replace: true });
  const requests: Request[] = [
    ...callsInto('sub'),
    ['save', { handle, overwrite: true }],
    ['writeExport', { handle: target.value.handle, ...packed('out.glb') }],
    ['storeAsset', { level: null, ...packed('new.glb') }],
    ['writePreference', { key: 'keys' }],
    ['readPreferences', {}],
    ['writeAutosave', { id: randomUUID(), level: handle }],
    ['listAutosaves', {}],
  ];
  const refusals = [
    [403, { host: 'formwork.invalid' }],
    [403, { origin: 'https://formwork.invalid' }],
    [401, { [httpCall.tokenHeader]: 'x'.repeat(32) }],
    [413, { 'content-length': maxFileBytes + 1 }],
  ] as const;
  const before = contentsOf('.');
  for (const [method, args] of requests)
    for (const [status, headers] of refusals)
      expect((await send({ ...call(method, args, headers), body })).status, method).toBe(status);
  expect(contentsOf('.')).toEqual(before);
  for (const request of requests) expect(await outcomeOf(...request), request[0]).toBe('ok');
});

test("Host, Origin and token guard the page's WebSocket", async () => {
  const { begin, token } = await serve();
  const handshake = { connection: 'Upgrade', upgrade: 'websocket', 'sec-websocket-protocol': token };
  const opens = (headers: object) =>
    new Promise<boolean>((resolve) => {
      begin({ path: httpCall.holdRoute + randomUUID(), headers: { ...handshake, ...headers } })
        .on('upgrade', (_response, socket) => resolve(socket.destroy().destroyed))
        .on('error', () => resolve(false))
        .end();
    });
  const changes = [
    {},
    { host: 'formwork.invalid' },
    { origin: 'https://formwork.invalid' },
    { 'sec-websocket-protocol': 'x'.repeat(32) },
  ];
  expect(await Promise.all(changes.map(opens))).toEqual([true, false, false, false]);
});

test('no call leaves the folder by .. or an absolute path', async () => {
  const { root, ask, outcomeOf, contentsOf } = await serveBesideSecrets();
  const before = contentsOf('.');
  for (const request of [...callsInto('../outside'), ...callsInto('sub/../../outside')])
    expect(await outcomeOf(...request), request[0]).toBe('outside-folder');
  for (const request of callsInto(join(root, 'outside')))
    expect(await outcomeOf(...request), request[0]).toBe('bad-request');

  const { handle } = (await ask('chooseExportTarget', { path: 'out', extension: '.gltf', replace: true }))
    .value;
  const files = [{ name: 'out.gltf', size: 0 }, ...packed('../outside/a.bin').files];
  expect(await outcomeOf('writeExport', { handle, files })).toBe('bad-request');
  expect(await outcomeOf('storeAsset', { level: null, ...packed('../outside/b.glb') })).toBe('bad-request');
  for (const method of ['writeAutosave', 'readAutosave', 'removeAutosave', 'chooseAutosavedFile'])
    expect(await outcomeOf(method, { id: '../../outside/a', level: null }), method).toBe('bad-request');
  expect(await outcomeOf('chooseRecent', { path: '../outside/a.level.json' })).toBe('not-found');
  expect((await ask('recallExportTarget', { path: '../outside/a.glb' })).value).toBeNull();
  expect(contentsOf('.')).toEqual(before);
});

test("a preference's key is no path, and its value has a limit", async () => {
  const { ask, send, call, contentsOf } = await serveBesideSecrets();
  const keys = ['../outside/a.glb', '__proto__'];
  for (const key of keys) await ask('writePreference', { key });
  const huge = await send({
    ...call('writePreference', { key: 'huge' }),
    body: JSON.stringify('x'.repeat(1e6)),
  });
  expect(JSON.parse(huge.body).problem.kind).toBe('too-large');
  expect(contentsOf('data').map(([name, text]) => [name, Object.keys(JSON.parse(text))])).toEqual([
    ['preferences.json', keys],
  ]);
});

test("the desktop's calls that take any path are not there", async () => {
  const { root, outcomeOf } = await serveBesideSecrets();
  for (const method of ['droppedLevel', 'droppedAsset'])
    expect(await outcomeOf(method, { level: null, path: join(root, 'outside/a.glb') })).toBe('bad-request');
});

describe.skipIf(onWindows)('links', () => {
  test('no call follows one out of the folder', async () => {
    const { root, outcomeOf } = await serveBesideSecrets();
    symlinkSync(join(root, 'outside'), join(root, 'served/link'));
    for (const request of callsInto('link'))
      expect(await outcomeOf(...request), request[0]).toBe('outside-folder');
  });

  test('a handle is of no use once its folder has become one', async () => {
    const { root, ask, outcomeOf, contentsOf } = await serveBesideSecrets();
    const level = (await ask('chooseLevel', { path: 'sub/a.level.json' })).value.handle;
    const target = (await ask('chooseExportTarget', { path: 'sub/a', extension: '.glb', replace: true }))
      .value;
    const before = contentsOf('outside');
    renameSync(join(root, 'served/sub'), join(root, 'served/moved'));
    symlinkSync(join(root, 'outside'), join(root, 'served/sub'));
    const requests: Request[] = [
      ['read', { handle: level }],
      ['save', { handle: level, overwrite: true }],
      ['readAsset', { level, path: 'a.glb' }],
      ['writeSidecar', { level, modelPath: 'a.glb' }],
      ['storeAsset', { level, ...packed('b.glb') }],
      ['writeExport', { handle: target.handle, ...packed('a.glb') }],
    ];
    for (const request of requests) expect(await outcomeOf(...request), request[0]).toBe('outside-folder');
    expect(contentsOf('outside')).toEqual(before);
  });
});
