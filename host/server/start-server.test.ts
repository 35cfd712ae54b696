import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { httpCall } from '../../shared/host/calls.ts';
import { maxFileBytes } from '../../shared/host/files.ts';
import { serve } from '../testing/running-server.ts';
import { startServer } from './start-server.ts';

test('listens on the loopback interface, with a new token each time', async () => {
  const [first, second] = [await serve(), await serve()];
  expect(first.server.address()).toMatchObject({ address: '127.0.0.1' });
  expect(first.token).toMatch(/^[\w-]{32}$/);
  expect(second.token).not.toBe(first.token);
});

test('a level travels as the bare body, both ways', async () => {
  const { send, call, save, handle, url, onDisk } = await serve();
  expect(await send(call('read', { handle }))).toMatchObject({
    body: 'old',
    headers: { 'content-type': httpCall.bytesType },
  });
  expect(JSON.parse((await send(save({ origin: url.origin }))).body)).toEqual({ ok: true, value: null });
  expect(onDisk()).toBe('new');
});

test('a port in use is refused by its number', async () => {
  const { options, url } = await serve();
  await expect(startServer(createServer(), { ...options, port: Number(url.port) })).rejects.toThrow(
    `Port ${url.port} is in use`,
  );
});

test('servers that name no port each find one', async () => {
  const { options } = await serve();
  const ports = new Set<string>();
  for (const server of [createServer(), createServer()]) {
    onTestFinished(() => void server.close());
    ports.add(new URL((await startServer(server, { ...options, port: undefined })).address).port);
  }
  expect(ports.size).toBe(2);
});

describe('guards', () => {
  test.each([
    ['another name for this machine', 403, (url: URL) => ({ host: `localhost:${url.port}` })],
    ['a name that starts like ours', 403, (url: URL) => ({ host: `${url.host}.formwork.invalid` })],
    ['a Host without the port', 403, (url: URL) => ({ host: url.hostname })],
    ['a foreign Origin', 403, () => ({ origin: 'https://formwork.invalid' })],
    ['an Origin on another port', 403, (url: URL) => ({ origin: `http://${url.hostname}` })],
    ['a hidden Origin', 403, () => ({ origin: 'null' })],
    ['no token', 401, () => ({ [httpCall.tokenHeader]: '' })],
    ['a wrong token of the right length', 401, () => ({ [httpCall.tokenHeader]: 'x'.repeat(32) })],
    ['a body past the limit', 413, () => ({ 'content-length': maxFileBytes + 1 })],
    ['a body of no stated length', 411, () => ({ 'transfer-encoding': 'chunked' })],
    ['an unreadable call', 400, () => ({ [httpCall.callHeader]: '%' })],
    ['an empty call', 400, () => ({ [httpCall.callHeader]: 'null' })],
  ])('%s is refused with %d', async (_name, status, headersFor) => {
    const { send, save, url, onDisk } = await serve();
    const response = await send(save(headersFor(url)));
    expect([response.status, JSON.parse(response.body).ok, onDisk()]).toEqual([status, false, 'old']);
  });

  test('pages are held to the Host check too', async () => {
    const { send } = await serve();
    expect((await send({ headers: { host: 'formwork.invalid' } })).status).toBe(403);
  });

  test.each(['OPTIONS', 'GET'])('%s is no call, and gets no CORS headers', async (method) => {
    const { send, call } = await serve();
    const { status, headers } = await send({ ...call('initialFile', {}), method });
    expect(status).toBe(405);
    expect(Object.keys(headers).filter((name) => name.startsWith('access-control'))).toEqual([]);
  });

  test('an upload that breaks off saves nothing, and the server goes on', async () => {
    const { server, begin, send, save, call, handle } = await serve();
    const upload = begin(save({ 'content-length': 100 })).on('error', () => {});
    upload.write('half');
    const [received] = await once(server, 'request');
    upload.destroy();
    await new Promise((resolve) => received.on('close', resolve));
    expect((await send(call('read', { handle }))).body).toBe('old');
  });
});

describe('pages', () => {
  test.each([
    ['/?a', 'page', 'text/html'],
    ['/assets/worker.js', 'worker', 'text/javascript'],
  ])('%s comes with its type, the policy and isolation', async (path, contents, type) => {
    const { body, headers } = await (await serve()).send({ path });
    expect(body).toBe(contents);
    expect(headers).toMatchObject({
      'content-type': `${type}; charset=utf-8`,
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
      'x-frame-options': 'DENY',
    });
    expect(String(headers['content-security-policy']).split('; ')).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "frame-ancestors 'none'",
      ]),
    );
  });

  test.each(['/../private.js', '/%2e%2e/private.js', '/assets', '/%C3%A9.level.json', '/%'])(
    '%s is not found',
    async (path) => {
      expect((await (await serve()).send({ path })).status).toBe(404);
    },
  );
});
