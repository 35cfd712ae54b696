import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { problemOf } from '../host/refusal.ts';
import { selfTestFile, selfTestGlobal, selfTestPage, type SelfTestCheck } from '../shared/host/self-test.ts';
import { openEditor } from './editor.ts';
import { OpenRequests } from './open-requests.ts';

const patienceSeconds = 120;

/** Checks the real window and host on a scratch folder, apart from the user's data and any running editor. */
export function prepareSelfTest(): () => Promise<void> {
  const scratchFolder = mkdtempSync(join(tmpdir(), 'formwork-self-test-'));
  app.setPath('userData', scratchFolder);
  // Otherwise closing the window would quit with success.
  app.on('window-all-closed', () => {});
  return async () => {
    const checks = await runChecks(scratchFolder).catch((error: unknown) => [
      { name: 'Window', passed: false, detail: problemOf(error).message },
    ]);
    for (const { name, passed, detail } of checks)
      console.log(`${passed ? 'pass' : 'FAIL'}  ${name}: ${detail}`);
    // Windows keeps the files that Chromium still has open.
    await rm(scratchFolder, { recursive: true, force: true }).catch(() => {});
    app.exit(checks.every(({ passed }) => passed) ? 0 : 1);
  };
}

function runChecks(folder: string): Promise<SelfTestCheck[]> {
  return new Promise((resolve, reject) => {
    const path = join(folder, selfTestFile);
    writeFileSync(path, '');
    const { window, load } = openEditor(path, new OpenRequests());
    const { webContents } = window;
    const fail = (message: string): void => reject(new Error(message));
    webContents.on('render-process-gone', (_event, { reason }) => fail(`the page stopped (${reason})`));
    window.on('closed', () => fail('it was closed'));
    setTimeout(fail, patienceSeconds * 1000, `no answer in ${patienceSeconds} s`).unref();
    load(selfTestPage)
      .then(() => webContents.executeJavaScript(selfTestGlobal))
      .then(resolve, reject);
  });
}
