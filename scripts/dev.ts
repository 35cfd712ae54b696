import { realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installLibraries } from './install.ts';
import { projectFolder } from './run.ts';
import { returnToCallersFolder, sampleToOpen } from './samples.ts';

const { values, positionals } = parseArgs({
  options: { open: { type: 'boolean', default: true }, port: { type: 'string' } },
  allowNegative: true,
  allowPositionals: true,
});

installLibraries();
// These need the libraries, so they cannot be imported any earlier.
const { createServer: createVite } = await import('vite');
const { announce } = await import('../host/cli/announce.ts');
const { dataFolder } = await import('../host/data-folder.ts');
const { startServer } = await import('../host/server/start-server.ts');

// The real server, with its guards and file service. Only the pages come from Vite.
const server = createServer();
const sourceFolders = ['renderer', 'shared', 'levels', 'node_modules'].map((name) =>
  realpathSync(join(projectFolder, name)),
);
const vite = await createVite({
  configFile: join(projectFolder, 'vite.config.ts'),
  // Vite asks for no token, so it may serve source and samples, but none of the user's levels.
  server: { middlewareMode: true, ws: { server }, cors: false, fs: { allow: sourceFolders } },
});
returnToCallersFolder();
const serving = await startServer(server, {
  path: positionals[0] ?? sampleToOpen(),
  port: values.port === undefined ? undefined : Number(values.port),
  dataFolder: dataFolder(),
  servePage: vite.middlewares,
});
await announce(serving, values.open);
