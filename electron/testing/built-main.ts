import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { packageFolder } from '../../host/cli/package-folder.ts';
import { standInElectron } from './stand-in.ts';

interface MainOptions {
  folder: string;
  args: string[];
  platform?: NodeJS.Platform;
  holdsLock?: boolean;
}

/** The bundle gets only the `require` given here, so it cannot reach the real `electron`. */
export function runBundle(path: string, globals: Record<string, unknown>) {
  compileFunction(readFileSync(path, 'utf8'), Object.keys(globals), { filename: path })(
    ...Object.values(globals),
  );
}

/** Runs the built main bundle up to the point where it waits for the app to be ready. */
export function runBuiltMain({ folder, args, platform = 'linux', holdsLock = true }: MainOptions) {
  const electron = standInElectron({ appPath: packageFolder, holdsLock });
  const printed: string[] = [];
  const { main } = JSON.parse(readFileSync(join(packageFolder, 'package.json'), 'utf8'));
  runBundle(join(packageFolder, main), {
    require: (name: string) => (name === 'electron' ? electron.main : process.getBuiltinModule(name)),
    console: { log: (line: string) => printed.push(line) },
    process: {
      platform,
      pid: process.pid,
      kill: process.kill,
      defaultApp: true,
      argv: ['electron', '--inspect=0', packageFolder, ...args],
      env: { FORMWORK_DATA: join(folder, 'data') },
      cwd: () => folder,
    },
  });
  return { electron, printed };
}
