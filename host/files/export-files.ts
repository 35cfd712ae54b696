import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  endsInOneOf,
  EXPORT_EXTENSIONS,
  SIDE_FILE_EXTENSIONS,
  type LevelFile,
} from '../../shared/host/files.ts';
import { Refusal } from '../refusal.ts';
import { saveTogether } from './atomic-save.ts';
import type { NamedBytes } from './packed-files.ts';
import { RecentFiles } from './recent-files.ts';
import { admit, type Scope } from './scope.ts';

export const withExtension = (path: string, extension: string): string =>
  endsInOneOf(path, [extension]) ? path : path + extension;

/**
 * The files that the user has chosen to export to. The host keeps its own list of those written before, because
 * the page can put any path in the preferences.
 */
export class ExportFiles {
  readonly #scope: Scope;
  readonly #written: RecentFiles;
  readonly #chosen = new Map<string, string>();

  constructor(scope: Scope, dataFolder: string) {
    this.#scope = scope;
    this.#written = new RecentFiles(dataFolder, 'export-targets.json');
  }

  async choose(path: string, replace: boolean): Promise<LevelFile> {
    const name = basename(path);
    const real = await this.#admit(path, EXPORT_EXTENSIONS);
    if (!replace && existsSync(real)) throw new Refusal('exists', `${name} already exists.`);
    const handle = randomUUID();
    this.#chosen.set(handle, path);
    return { handle, name, path: this.#scope.shownPath(path) };
  }

  async recall(shownPath: string): Promise<LevelFile | null> {
    const path = (await this.#written.paths()).find(
      (each) => this.#scope.contains(each) && this.#scope.shownPath(each) === shownPath,
    );
    return path !== undefined && existsSync(dirname(path)) ? this.choose(path, true) : null;
  }

  async write(handle: string, [main, ...others]: readonly NamedBytes[]): Promise<void> {
    const path = this.#chosen.get(handle);
    if (path === undefined || !main)
      throw new Refusal('bad-request', 'This file was not chosen since Formwork started. Use Export.');
    // Admitted at every use: the file may have become a link since it was chosen.
    const files = [{ path: await this.#admit(path, EXPORT_EXTENSIONS), contents: main.bytes }];
    for (const { name, bytes } of others) {
      if (name !== basename(name)) throw new Refusal('bad-request', `${name} is not a plain file name.`);
      files.push({
        path: await this.#admit(join(dirname(path), name), SIDE_FILE_EXTENSIONS),
        contents: bytes,
      });
    }
    await saveTogether(files);
    await this.#written.add(path);
  }

  /** The real path. It must be of the same sort, so that no link leads an export onto a level. */
  async #admit(path: string, extensions: readonly string[]): Promise<string> {
    const name = basename(path);
    const real = await admit(this.#scope, path, name);
    if (!name.startsWith('.') && [path, real].every((each) => endsInOneOf(each, extensions))) return real;
    throw new Refusal(
      'bad-request',
      `An export cannot be written to ${name}: it is hidden, or another sort of file.`,
    );
  }
}
