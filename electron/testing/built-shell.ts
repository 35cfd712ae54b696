import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import { vi } from 'vitest';
import { packageFolder } from '../../host/cli/package-folder.ts';
import { temporaryFolder } from '../../host/testing/temporary-folder.ts';
import { desktopHost } from '../../renderer/host/desktop-host.ts';
import { bridgeName, type DesktopBridge } from '../../shared/host/bridge.ts';
import { standInElectron } from './stand-in.ts';

interface ShellOptions {
  files?: Record<string, string>;
  /** What follows the package's folder on the command line. */
  args?: (folder: string) => string[];
  platform?: NodeJS.Platform;
  holdsLock?: boolean;
}

/** The bundle gets only the `require` given here, so it cannot reach the real `electron`. */
function runBundle(path: string, globals: Record<string, unknown>) {
  compileFunction(readFileSync(path, 'utf8'), Object.keys(globals), { filename: path })(
    ...Object.values(globals),
  );
}

/** Lets every promise that needs no disk settle. */
export const settle = () => setImmediate();

/** Runs the built main bundle up to the point where it waits for the app to be ready. */
export function loadShell({
  files,
  args = () => [],
  platform = 'linux',
  holdsLock = true,
}: ShellOptions = {}) {
  const folder = temporaryFolder(files);
  const electron = standInElectron({ appPath: packageFolder, holdsLock });
  const { seen } = electron;
  const printed: string[] = [];
  const { main } = JSON.parse(readFileSync(join(packageFolder, 'package.json'), 'utf8'));
  runBundle(join(packageFolder, main), {
    require: (name: string) => (name === 'electron' ? electron.main : process.getBuiltinModule(name)),
    console: { log: (line: string) => printed.push(line) },
    process: {
      platform,
      defaultApp: true,
      argv: ['electron', '--inspect=0', packageFolder, ...args(folder)],
      env: { FORMWORK_DATA: join(folder, 'data') },
      cwd: () => folder,
    },
  });

  /** Runs the built preload for a page, and connects the editor's own client to it. */
  function connectPage(url: string | null = seen.window!.state.url) {
    const globals: Record<string, unknown> = {};
    const droppedPaths = new Map<unknown, string>();
    const sandboxed = electron.preload(url, globals, droppedPaths);
    runBundle(seen.window!.options.webPreferences!.preload!, {
      require(name: string) {
        if (name !== 'electron') throw new Error(`A sandboxed preload cannot load ${name}`);
        return sandboxed;
      },
    });
    const bridge = globals[bridgeName] as DesktopBridge;
    function drop(name: string) {
      const file = new File([], name);
      droppedPaths.set(file, join(folder, name));
      return file;
    }
    return { bridge, host: desktopHost(bridge), drop };
  }

  return {
    folder,
    seen,
    printed,
    app: electron.main.app,
    onDisk: (name: string) => readFileSync(join(folder, name), 'utf8'),
    connectPage,
    async becomeReady() {
      electron.becomeReady();
      await settle();
    },
    /** Waits for the next dialog, answers it, and gives what it showed. */
    async answerDialog(choice: string | null) {
      const dialog = await vi.waitUntil(() => seen.dialogs.shift(), { timeout: 30_000, interval: 5 });
      dialog.answer(choice);
      await settle();
      return dialog.options;
    },
  };
}

export async function startShell(options?: ShellOptions) {
  const shell = loadShell(options);
  await shell.becomeReady();
  return { ...shell, ...shell.connectPage(), window: shell.seen.window! };
}
