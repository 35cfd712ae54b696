import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';
import { temporaryFolder } from '../../host/testing/temporary-folder.ts';
import { desktopHost } from '../../renderer/host/desktop-host.ts';
import { bridgeName, type DesktopBridge } from '../../shared/host/bridge.ts';
import { runBuiltMain, runBundle } from './built-main.ts';

interface ShellOptions {
  files?: Record<string, string>;
  /** What follows the package's folder on the command line. */
  args?: (folder: string) => string[];
  platform?: NodeJS.Platform;
  holdsLock?: boolean;
}

/** Lets every promise that needs no disk settle. */
export const settle = () => setImmediate();

/** The built shell on a temporary folder, waiting for the app to be ready. */
export function loadShell({ files, args = () => [], platform, holdsLock }: ShellOptions = {}) {
  const folder = temporaryFolder(files);
  const { electron, printed } = runBuiltMain({ folder, args: args(folder), platform, holdsLock });
  const { seen } = electron;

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
