import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { httpCall } from '../../shared/host/calls.ts';
import { bundlePages } from '../server/bundle-pages.ts';
import { startServer } from '../server/start-server.ts';
import { temporaryFolder } from './temporary-folder.ts';

interface Sending {
  method?: string;
  path?: string;
  headers?: OutgoingHttpHeaders;
  body?: string;
}

/** A server of the test's own, on `served/é.level.json`. Names in `files` start from the folder above the served one. */
export async function serve(files: Record<string, string> = {}) {
  const root = temporaryFolder({
    'served/é.level.json': 'old',
    'dist/renderer/index.html': 'page',
    'dist/renderer/assets/worker.js': 'worker',
    'dist/private.js': 'private',
    ...files,
  });
  const level = join(root, 'served/é.level.json');
  const server = createServer();
  const options = { path: level, port: 0, dataFolder: join(root, 'data'), servePage: bundlePages(root) };
  const url = new URL((await startServer(server, options)).address);
  onTestFinished(() => void server.close().closeAllConnections());
  const token = url.hash.replace('#token=', '');

  /** Always connects to the server above, whatever the headers claim. */
  const begin = ({ method = 'GET', path = '/', headers }: Sending) =>
    request({ host: url.hostname, port: url.port, agent: false, method, path, headers });

  async function send(sending: Sending) {
    const [response] = (await once(begin(sending).end(sending.body), 'response')) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  const call = (method: string, args: object, headers: OutgoingHttpHeaders = {}): Sending => ({
    method: 'POST',
    path: httpCall.route,
    headers: {
      [httpCall.tokenHeader]: token,
      [httpCall.callHeader]: encodeURIComponent(JSON.stringify({ method, args })),
      ...headers,
    },
  });

  const { handle } = JSON.parse((await send(call('initialFile', {}))).body).value;
  const save = (headers?: OutgoingHttpHeaders) => ({
    ...call('save', { handle, overwrite: true }, headers),
    body: 'new',
  });
  return {
    root,
    server,
    options,
    url,
    token,
    handle,
    begin,
    send,
    call,
    save,
    onDisk: () => readFileSync(level, 'utf8'),
  };
}
