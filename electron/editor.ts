import { dirname } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { createDispatch, noArguments, type Handler, type Handlers } from '../host/dispatch.ts';
import { autosaveCalls } from '../host/files/autosave-calls.ts';
import { autosaveId, Autosaves } from '../host/files/autosaves.ts';
import { fileCalls } from '../host/files/file-calls.ts';
import { LevelFiles } from '../host/files/level-files.ts';
import { preferenceCalls } from '../host/files/preferences.ts';
import { wholeDisk } from '../host/files/scope.ts';
import { eventChannel, type DesktopEvent } from '../shared/host/bridge.ts';
import { textActions, type WindowCalls } from '../shared/host/calls.ts';
import { windowTitle } from '../shared/host/title.ts';
import { CloseGuard } from './close-guard.ts';
import { dialogCalls } from './dialog-calls.ts';
import { answerOwnPages, createGuardedWindow } from './guarded-window.ts';
import { menuSchema } from './menu-template.ts';
import { NativeMenu } from './native-menu.ts';
import type { OpenRequests } from './open-requests.ts';
import { pageAddress, serveAppScheme } from './page-origin.ts';

interface EditorWindow {
  readonly window: BrowserWindow;
  load(pathname: string): Promise<void>;
}

/** Opens the one window and connects its page to the file service, the menu and the system. */
export function openEditor(initialPath: string | null, requests: OpenRequests): EditorWindow {
  serveAppScheme();
  const window = createGuardedWindow();
  const { webContents } = window;
  const send = (event: DesktopEvent): void => {
    if (!window.isDestroyed()) webContents.send(eventChannel, event);
  };
  const files = new LevelFiles(
    wholeDisk(initialPath ? dirname(initialPath) : startingFolder()),
    app.getPath('userData'),
  );
  const autosaves = new Autosaves(files, app.getPath('userData'));
  let releaseAutosave: (() => void) | undefined;
  const menu = new NativeMenu(async (id) => {
    // The page has seen no click, and without one it may not lock the pointer for Play.
    if (!window.isDestroyed()) await webContents.executeJavaScript('', true).catch(() => {});
    send({ kind: 'command', id });
  });
  const closeGuard = new CloseGuard(
    window,
    () => send({ kind: 'save-before-close' }),
    () => autosaves.discardHeld(),
  );

  function open(path: string | null): void {
    if (window.isMinimized()) window.restore();
    window.focus();
    if (path !== null) send({ kind: 'open', file: files.choose(path) });
  }

  const windowCalls: Handlers<WindowCalls> = {
    setDocument: notice(z.object({ name: z.string(), dirty: z.boolean() }), (state) => {
      closeGuard.unsavedName = state.dirty ? state.name : null;
      window.setTitle(windowTitle(state));
      if (process.platform === 'darwin') window.setDocumentEdited(state.dirty);
    }),
    setMenu: notice(z.object({ menus: z.array(menuSchema).readonly() }), ({ menus }) => menu.show(menus)),
    editText: notice(z.object({ action: z.enum(textActions) }), ({ action }) => webContents[action]()),
    listenForOpenRequests: notice(noArguments, () => requests.deliverTo(open)),
    finishSaveBeforeClose: notice(z.object({ saved: z.boolean() }), ({ saved }) =>
      closeGuard.finishSave(saved),
    ),
    holdAutosave: notice(z.object({ id: autosaveId }), ({ id }) => (releaseAutosave ??= autosaves.hold(id))),
    quit: notice(noArguments, () => app.quit()),
  };
  answerOwnPages(
    createDispatch({
      ...fileCalls(files, initialPath),
      ...dialogCalls(window, files),
      ...preferenceCalls(app.getPath('userData')),
      ...autosaveCalls(autosaves),
      ...windowCalls,
    }),
  );

  function forgetPage(): void {
    closeGuard.unsavedName = null;
    requests.hold();
    releaseAutosave?.();
    releaseAutosave = undefined;
  }
  webContents.on('did-navigate', forgetPage);
  window.on('closed', forgetPage);
  webContents.on('render-process-gone', (_event, { reason }) => {
    forgetPage();
    if (reason !== 'clean-exit') void offerRecovery(window, reason);
  });
  return { window, load: (pathname) => window.loadURL(pageAddress(pathname)) };
}

/** An installed editor is started in its own folder, or at the root of the disk. */
const startingFolder = (): string => (process.defaultApp ? process.cwd() : app.getPath('home'));

/** A call that has no answer. */
function notice<Args>(args: z.ZodType<Args>, act: (args: Args) => void): Handler<Args, null> {
  return {
    args,
    run(parsed) {
      act(parsed);
      return null;
    },
  };
}

async function offerRecovery(window: BrowserWindow, reason: string): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: reason === 'oom' ? 'The editor ran out of memory.' : `The editor stopped (${reason}).`,
    detail: 'The level file is as it was last saved. Unsaved work is offered when the editor starts again.',
    buttons: ['Restart the Editor', 'Quit'],
    defaultId: 0,
    cancelId: 1,
    noLink: true,
  });
  if (window.isDestroyed()) return;
  if (response === 0) window.webContents.reload();
  else window.close();
}
