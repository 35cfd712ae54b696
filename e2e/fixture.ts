import { cp, mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { installedElectron } from '../host/cli/electron-binary.ts';
import { packageFolder } from '../host/cli/package-folder.ts';
import { launchInBrowser, launchInElectron, type RunningEditor } from './fixture/launch.ts';
import { collectErrors } from './fixture/page-errors.ts';

export { expect };

export interface FormworkOptions {
  host: 'browser' | 'electron';
}

/** The built product, on a folder that lives as long as the test. */
export interface Formwork {
  readonly folder: string;
  /** Page errors and policy breaches so far. Any that are left fail the test. */
  readonly errors: string[];
  write(name: string, contents: string | Uint8Array): Promise<void>;
  read(name: string): Promise<string>;
  /** Copies in all that another folder holds, so that levels keep their models and the originals stay as they are. */
  copyFrom(source: string): Promise<void>;
  /** Starts the editor, on a file in the folder if one is named. Starting again ends the last editor, and drops its unsaved work. */
  start(file?: string): Promise<Page>;
  /** Starts on a copy of a file in `levels/`. */
  startSample(file: string): Promise<Page>;
  /** Has Electron's Open and Save dialogs choose this file in the folder. */
  answerNativeDialog(file: string): Promise<void>;
}

export const test = base.extend<FormworkOptions & { electronPath: string | null; formwork: Formwork }>({
  host: ['browser', { option: true }],

  electronPath: [
    async ({ host }, use) => {
      const path = host === 'electron' ? installedElectron() : null;
      base.skip(
        host === 'electron' && !path,
        'The Electron binary is not installed: run "npx install-electron".',
      );
      await use(path);
    },
    { auto: true },
  ],

  formwork: async ({ electronPath, context, viewport }, use) => {
    const root = await realpath(await mkdtemp(join(tmpdir(), 'formwork-e2e-')));
    const folder = join(root, 'levels');
    await mkdir(folder);
    const errors: string[] = [];
    let editor: RunningEditor | undefined;

    const formwork: Formwork = {
      folder,
      errors,
      async write(name, contents) {
        await mkdir(dirname(join(folder, name)), { recursive: true });
        await writeFile(join(folder, name), contents);
      },
      read: (name) => readFile(join(folder, name), 'utf8'),
      copyFrom: (source) => cp(source, folder, { recursive: true, dereference: true }),
      async start(file) {
        await editor?.stop();
        await rm(join(root, 'data', 'autosave'), { recursive: true, force: true });
        const watch = (page: Page): Promise<void> => collectErrors(page, errors);
        const launch = { folder, dataFolder: join(root, 'data'), file, viewport, watch };
        editor = await (electronPath
          ? launchInElectron(electronPath, launch)
          : launchInBrowser(context, launch));
        await editor.page.waitForFunction(() => 'formwork' in window, null, { polling: 50, timeout: 60_000 });
        return editor.page;
      },
      async startSample(file) {
        await formwork.write(file, await readFile(join(packageFolder, 'levels', file)));
        return formwork.start(file);
      },
      async answerNativeDialog(file) {
        if (!editor?.app) throw new Error('Only a running Electron editor has native dialogs.');
        await editor.app.evaluate(
          ({ dialog }, filePath) => {
            dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
            dialog.showSaveDialog = async () => ({ canceled: false, filePath });
          },
          join(folder, file),
        );
      },
    };

    await use(formwork);
    const unexpected = [...errors];
    await editor?.stop();
    await rm(root, { recursive: true, force: true });
    expect(unexpected, 'errors in the page').toEqual([]);
  },
});
