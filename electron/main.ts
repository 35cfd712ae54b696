import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, dialog } from 'electron';
import { dataFolder } from '../host/data-folder.ts';
import { launchFlags, startedLine } from '../host/launch-protocol.ts';
import { problemOf } from '../host/refusal.ts';
import { openEditor } from './editor.ts';
import { OpenRequests } from './open-requests.ts';
import { registerAppScheme } from './page-origin.ts';
import { prepareSelfTest } from './self-test.ts';

// Everything up to `whenReady` must run before the app is ready, so nothing here may be awaited.

registerAppScheme();
// Without this, a machine with no GPU has no WebGL.
app.commandLine.appendSwitch('enable-unsafe-swiftshader');

const start = process.argv.includes(launchFlags.selfTest) ? prepareSelfTest() : prepareEditor();
if (start) app.whenReady().then(start).catch(failToStart);
else app.quit();

/** Gives null if another instance is running, which then opens the file. */
function prepareEditor(): (() => Promise<void>) | null {
  // Electron refuses a path that does not exist.
  mkdirSync(dataFolder(), { recursive: true });
  app.setPath('userData', dataFolder());
  const requests = new OpenRequests();
  app.on('open-file', (event, path) => {
    event.preventDefault();
    requests.add(path);
  });
  const initialPath = pathOnCommandLine();
  if (!app.requestSingleInstanceLock({ path: initialPath })) return null;
  // Chromium reorders a second instance's arguments, so its file comes as data, and already absolute.
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const path = (data as { path?: unknown } | null)?.path;
    requests.add(typeof path === 'string' ? path : null);
  });
  // There is one window, so this also resumes a Quit that stopped to ask about unsaved changes.
  app.on('window-all-closed', () => app.quit());
  return () => openEditor(initialPath, requests).load('/').then(reportStart);
}

function pathOnCommandLine(): string | null {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // Unless the app is packaged, the first word is its own folder.
  const path = words.at(process.defaultApp ? 1 : 0);
  if (path === undefined) return null;
  // A Linux file manager may pass a URL.
  return path.startsWith('file:///') ? fileURLToPath(path) : resolve(path);
}

function reportStart(): void {
  if (process.argv.includes(launchFlags.reportStart)) console.log(startedLine);
}

function failToStart(error: unknown): void {
  const { message } = problemOf(error);
  if (process.argv.includes(launchFlags.reportStart)) console.error(message);
  else dialog.showErrorBox('Formwork could not start', message);
  app.exit(1);
}
