import { join } from 'node:path';
import { app, BrowserWindow, ipcMain, Menu } from 'electron';
import type { Dispatch } from '../host/dispatch.ts';
import { callChannel } from '../shared/host/bridge.ts';
import { failure } from '../shared/host/result.ts';
import { isOwnPage } from './page-origin.ts';

const grantedPermissions = new Set([
  'pointerLock',
  'clipboard-read',
  'clipboard-sanitized-write',
  'fullscreen',
]);

/** A sandboxed window that can show nothing but the editor's own pages. */
export function createGuardedWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Formwork',
    width: 1280,
    height: 800,
    minWidth: 1024,
    minHeight: 640,
    useContentSize: true,
    icon: join(app.getAppPath(), 'dist', 'renderer', 'icon.png'),
    backgroundColor: '#16181d',
    webPreferences: {
      preload: join(app.getAppPath(), 'dist', 'preload', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const { webContents } = window;
  window.on('page-title-updated', (event) => event.preventDefault());
  webContents.on('will-navigate', (event) => {
    if (!isOwnPage(event.url)) event.preventDefault();
  });
  // Electron gives a text field no context menu of its own.
  const fieldMenu = Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]);
  webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) fieldMenu.popup({ window });
  });
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.session.setPermissionCheckHandler((_contents, permission) =>
    grantedPermissions.has(permission),
  );
  webContents.session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(grantedPermissions.has(permission)),
  );
  // With any language set, Electron downloads its dictionary, even though checking is off.
  webContents.session.setSpellCheckerLanguages([]);
  return window;
}

export function answerOwnPages(dispatch: Dispatch): void {
  ipcMain.handle(callChannel, (event, method: unknown, args: unknown) =>
    isOwnPage(event.senderFrame?.url)
      ? dispatch(method, args)
      : failure('bad-request', 'Only the editor may call its host.'),
  );
}
