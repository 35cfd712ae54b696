import { createServer } from 'node:http';
import { dataFolder } from '../data-folder.ts';
import { bundlePages } from '../server/bundle-pages.ts';
import { startServer } from '../server/start-server.ts';
import { announce } from './announce.ts';
import { packageFolder } from './package-folder.ts';

/** Resolves once the server listens; it then keeps the process alive. */
export async function serveEditor(
  path: string,
  { port, open }: { port?: number; open: boolean },
): Promise<void> {
  const serving = await startServer(createServer(), {
    path,
    port,
    dataFolder: dataFolder(),
    servePage: bundlePages(packageFolder),
  });
  await announce(serving, open);
}
