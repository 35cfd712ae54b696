import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import type * as Electron from 'electron';
import { StandInWindow } from './stand-in-window.ts';

type Item = Omit<Electron.MenuItemConstructorOptions, 'submenu'> & { submenu?: Item[] };

interface OpenDialog {
  options: Partial<Electron.MessageBoxOptions & Electron.SaveDialogOptions>;
  /** With a button's label or a path; null cancels. */
  answer(choice: string | null): void;
}

export function flatten(items: Item[]): Item[] {
  return items.flatMap((item) => [item, ...flatten(item.submenu ?? [])]);
}

/**
 * The parts of the `electron` module that the shell uses, held to its typings. It throws where Electron's
 * documentation requires a call to come before, or after, the app is ready.
 */
export function standInElectron({ appPath, holdsLock }: { appPath: string; holdsLock: boolean }) {
  const ready = Promise.withResolvers<void>();
  const seen = {
    ready: false,
    exitCode: null as number | null,
    userData: '',
    switches: [] as string[],
    schemes: [] as Electron.CustomScheme[],
    lockData: undefined as unknown,
    window: undefined as StandInWindow | undefined,
    menus: [] as Item[][],
    popups: [] as Item[][],
    dialogs: [] as OpenDialog[],
    protocols: new Map<string, Parameters<Electron.Protocol['handle']>[1]>(),
    channels: new Map<string, Parameters<Electron.IpcMain['handle']>[1]>(),
  };

  function whenReadyIs<Value>(expected: boolean, value: Value): Value {
    if (seen.ready !== expected)
      throw new Error(`Must be called ${expected ? 'after' : 'before'} the app is ready`);
    return value;
  }

  const app = Object.assign(new EventEmitter(), {
    whenReady: () => ready.promise,
    getAppPath: () => appPath,
    getPath: () => seen.userData,
    setPath(_name, path) {
      if (!existsSync(path)) throw new Error('The folder must exist');
      seen.userData = whenReadyIs(false, path);
    },
    requestSingleInstanceLock(data) {
      if (!seen.userData) throw new Error('The lock lies in the user data folder, so that must be set first');
      seen.lockData = whenReadyIs(false, data);
      return holdsLock;
    },
    commandLine: {
      appendSwitch: (name) => seen.switches.push(whenReadyIs(false, name)),
    } satisfies Partial<Electron.CommandLine> as Partial<Electron.CommandLine> as Electron.CommandLine,
    quit() {
      if (seen.window?.isDestroyed() === false) seen.window.close();
      else seen.exitCode ??= 0;
    },
    exit: (code = 0) => (seen.exitCode ??= code),
  } satisfies Partial<Electron.App>);

  const ask = (options: OpenDialog['options'] = {}) =>
    new Promise<string | null>((answer) => seen.dialogs.push({ options, answer }));

  const main = {
    app,
    BrowserWindow: class extends StandInWindow {
      constructor(options: Electron.BrowserWindowConstructorOptions) {
        super(whenReadyIs(true, options));
        seen.window = this;
        this.on('closed', () => queueMicrotask(() => app.emit('window-all-closed')));
      }
    },
    protocol: {
      registerSchemesAsPrivileged: (schemes) => (seen.schemes = whenReadyIs(false, schemes)),
      handle: (scheme, handler) => seen.protocols.set(scheme, whenReadyIs(true, handler)),
    } satisfies Partial<Electron.Protocol>,
    ipcMain: {
      handle: (channel, handler) => seen.channels.set(channel, handler),
    } satisfies Partial<Electron.IpcMain>,
    Menu: {
      buildFromTemplate: (items: Item[]) => ({
        items,
        popup: () => seen.popups.push(items),
        getMenuItemById: (id: string) => flatten(items).find((item) => item.id === id) ?? null,
      }),
      setApplicationMenu: ({ items }: { items: Item[] }) => seen.menus.push(whenReadyIs(true, items)),
    } satisfies Partial<Record<keyof typeof Electron.Menu, unknown>>,
    dialog: {
      showErrorBox(title, content) {
        throw new Error(`${title}: ${content}`);
      },
      async showMessageBox(_window: unknown, options?: Electron.MessageBoxOptions) {
        const choice = await ask(options);
        const response = choice === null ? options!.cancelId! : options!.buttons!.indexOf(choice);
        if (response < 0) throw new Error(`There is no button "${choice}"`);
        return { response, checkboxChecked: false };
      },
      async showOpenDialog(_window: unknown, options?: Electron.OpenDialogOptions) {
        const path = await ask({ defaultPath: options?.defaultPath });
        return { canceled: path === null, filePaths: path === null ? [] : [path] };
      },
      async showSaveDialog(_window: unknown, options?: Electron.SaveDialogOptions) {
        const path = await ask(options);
        return { canceled: path === null, filePath: path ?? '' };
      },
    } satisfies Partial<Electron.Dialog>,
  };

  /** The module as a preload sees it, in a frame at `url`; null is a frame that has gone. */
  function preload(url: string | null, globals: Record<string, unknown>, pathOf: Map<unknown, string>) {
    const event = { senderFrame: url === null ? null : { url } } as Electron.IpcMainInvokeEvent;
    return {
      contextBridge: {
        exposeInMainWorld: (name, api) => (globals[name] = api),
      } satisfies Partial<Electron.ContextBridge>,
      webUtils: { getPathForFile: (file) => pathOf.get(file) ?? '' } satisfies Electron.WebUtils,
      ipcRenderer: Object.assign(seen.window!.webContents.toPage, {
        invoke: async (channel, ...args) =>
          structuredClone(await seen.channels.get(channel)!(event, ...structuredClone(args))),
      } satisfies Partial<Electron.IpcRenderer>),
    };
  }

  function becomeReady() {
    seen.ready = true;
    ready.resolve();
  }

  return { main, preload, seen, becomeReady };
}
