import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { dialog, type BrowserWindow, type FileFilter } from 'electron';
import { z } from 'zod';
import { levelArgument, pathArgument, type Handlers } from '../host/dispatch.ts';
import { sourceOfAsset } from '../host/files/assets.ts';
import { withExtension } from '../host/files/export-files.ts';
import { withLevelExtension, type LevelFiles } from '../host/files/level-files.ts';
import { Refusal } from '../host/refusal.ts';
import type { DialogCalls, DropCalls } from '../shared/host/calls.ts';
import { ASSET_EXTENSIONS, ASSET_SORTS } from '../shared/host/files.ts';

// macOS matches only the last extension, so `level.json` would match nothing there.
const levelFilter: FileFilter = { name: 'Formwork levels', extensions: ['json'] };
const openFilter: FileFilter = { name: 'Formwork levels and Quake maps', extensions: ['json', 'map'] };
const assetNames = { model: 'glTF models', image: 'Images' };

/** The ways in which a desktop user chooses a file. Every `defaultPath` is absolute, or Linux's dialogs fail. */
export function dialogCalls(window: BrowserWindow, files: LevelFiles): Handlers<DialogCalls & DropCalls> {
  async function askForFile(level: string | null, filter: FileFilter): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      defaultPath: files.folderOf(level),
      filters: [filter],
      properties: ['openFile'],
    });
    return canceled ? null : filePaths[0];
  }

  async function confirmReplacing(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: `${basename(path)} already exists. Replace it?`,
      buttons: ['Replace', 'Cancel'],
      defaultId: 1,
      cancelId: 1,
      noLink: true,
    });
    return response === 0;
  }

  async function askForTarget(
    level: string | null,
    suggestedName: string,
    filter: FileFilter,
    complete: (path: string) => string,
  ): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(files.folderOf(level), complete(basename(suggestedName))),
      filters: [filter],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return null;
    // The dialog confirmed the name as typed, not the one with our extension added.
    const path = complete(filePath);
    return path !== filePath && existsSync(path) && !(await confirmReplacing(path)) ? null : path;
  }

  return {
    showOpenDialog: {
      args: z.object({ level: levelArgument }),
      async run({ level }) {
        const path = await askForFile(level, openFilter);
        return path === null ? null : files.choose(path);
      },
    },
    showSaveDialog: {
      args: z.object({ level: levelArgument, suggestedName: pathArgument }),
      async run({ level, suggestedName }) {
        const path = await askForTarget(level, suggestedName, levelFilter, withLevelExtension);
        return path === null ? null : files.chooseSaveTarget(path, true);
      },
    },
    showExportDialog: {
      args: z.object({
        level: levelArgument,
        suggestedName: pathArgument,
        title: z.string(),
        extension: pathArgument,
      }),
      async run({ level, suggestedName, title, extension }) {
        const filter = { name: title, extensions: [extension.slice(1)] };
        const path = await askForTarget(level, suggestedName, filter, (typed) =>
          withExtension(typed, extension),
        );
        return path === null ? null : files.exports.choose(path, true);
      },
    },
    showAssetDialog: {
      args: z.object({ level: levelArgument, sort: z.enum(ASSET_SORTS) }),
      async run({ level, sort }) {
        const path = await askForFile(level, {
          name: assetNames[sort],
          extensions: [...ASSET_EXTENSIONS[sort]],
        });
        return path === null ? null : sourceOfAsset(files.scope, files.folderOf(level), path);
      },
    },
    droppedLevel: {
      args: z.object({ path: pathArgument }),
      run: ({ path }) => (path === '' ? null : files.choose(path)),
    },
    droppedAsset: {
      args: z.object({ level: levelArgument, path: pathArgument }),
      run({ level, path }) {
        if (path === '')
          throw new Refusal('not-found', 'Save that file to a folder first, and drop it from there.');
        return sourceOfAsset(files.scope, files.folderOf(level), path);
      },
    },
  };
}
