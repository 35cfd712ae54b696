import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { realpath, stat } from 'node:fs/promises';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { httpCall } from '../../shared/host/calls.ts';
import { failure } from '../../shared/host/result.ts';
import { isolationHeaders } from '../bundle.ts';
import { createDispatch } from '../dispatch.ts';
import { autosaveCalls } from '../files/autosave-calls.ts';
import { Autosaves } from '../files/autosaves.ts';
import { fileCalls } from '../files/file-calls.ts';
import { attempting } from '../files/file-errors.ts';
import { folderCalls } from '../files/folder-calls.ts';
import { LevelFiles } from '../files/level-files.ts';
import { preferenceCalls } from '../files/preferences.ts';
import { confinedTo } from '../files/scope.ts';
import { errorCode, Refusal } from '../refusal.ts';
import { answerCall, refuse } from './api-route.ts';
import { answerHold } from './hold-route.ts';

const loopback = '127.0.0.1';

/** A browser keeps a page's permissions by port, so the same one is taken whenever it is free. */
const usualPort = 7420;

interface ServerOptions {
  /** The folder to serve, or a level to open in its folder. */
  readonly path: string;
  readonly port?: number;
  readonly dataFolder: string;
  /** Answers every request that is not a call. */
  servePage(request: IncomingMessage, response: ServerResponse): void | Promise<void>;
}

export interface Serving {
  /** With the token in its fragment, which a browser never sends. */
  readonly address: string;
  readonly folder: string;
}

/** Puts the file service and its guards on `server`, and listens on the loopback interface. */
export async function startServer(server: Server, options: ServerOptions): Promise<Serving> {
  const { folder, initialPath } = await locate(options.path);
  const files = new LevelFiles(confinedTo(folder), options.dataFolder);
  const autosaves = new Autosaves(files, options.dataFolder);
  const dispatch = createDispatch({
    ...fileCalls(files, initialPath),
    ...folderCalls(files),
    ...autosaveCalls(autosaves),
    ...preferenceCalls(options.dataFolder),
  });
  const token = randomBytes(24).toString('base64url');
  const own = new URL(`http://${loopback}:${await listen(server, options.port)}`);

  // The Host check stops a site that points its own name at this machine; the Origin check, any other site.
  const isOwn = ({ headers: { host, origin = own.origin } }: IncomingMessage): boolean =>
    host === own.host && origin === own.origin;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(new Map(Object.entries(isolationHeaders)));
    if (!isOwn(request)) {
      return refuse(response, 403, failure('bad-request', `Formwork answers only at ${own.origin}.`));
    }
    if (request.url === httpCall.route) return answerCall(request, response, { token, dispatch });
    return options.servePage(request, response);
  }

  server.on('request', (request, response) => answer(request, response).catch(() => response.destroy()));
  server.on('upgrade', (request, socket) => {
    const isHold = isOwn(request) && request.url?.startsWith(httpCall.holdRoute);
    if (isHold) answerHold(request, socket, { token, autosaves });
    // In development, Vite listens too.
    else if (server.listenerCount('upgrade') === 1) socket.destroy();
  });
  return { address: `${own.href}#token=${token}`, folder };
}

function locate(path: string): Promise<{ folder: string; initialPath: string | null }> {
  return attempting(`open ${path}`, async () => {
    const real = await realpath(path);
    return (await stat(real)).isDirectory()
      ? { folder: real, initialPath: null }
      : { folder: dirname(real), initialPath: real };
  });
}

function listen(server: Server, wantedPort: number | undefined): Promise<number> {
  const port = wantedPort ?? usualPort;
  return attempting(`listen on port ${port}`, async () => {
    try {
      await once(server.listen(port, loopback), 'listening');
    } catch (error) {
      if (errorCode(error) !== 'EADDRINUSE') throw error;
      if (wantedPort === undefined) return listen(server, 0);
      throw new Refusal('failed', `Port ${port} is in use. Choose another, or --port 0 for any free one.`);
    }
    return (server.address() as AddressInfo).port;
  });
}
