import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { Bytes } from '../../shared/host/calls.ts';
import {
  isLevelName,
  levelExtension,
  type FileState,
  type LevelFile,
  type NamedFile,
} from '../../shared/host/files.ts';
import { Refusal } from '../refusal.ts';
import { saveAtomically } from './atomic-save.ts';
import { ExportFiles } from './export-files.ts';
import { attempting, unlessMissing } from './file-errors.ts';
import { fingerprintOf, fingerprintOfFile, FingerprintWatch } from './fingerprint.ts';
import { readUtf8, requireRegularFile } from './read-file.ts';
import { RecentFiles } from './recent-files.ts';
import { admit, type Scope } from './scope.ts';
import { removeAbandonedSiblings } from './siblings.ts';

const shownRecentFiles = 10;

interface ChosenFile {
  readonly path: string;
  /** Of what this handle last read, wrote or was allowed to replace. */
  fingerprint: string | null;
  watch?: FingerprintWatch;
}

/** `keep` and `keep.json` both become `keep.level.json`. */
export function withLevelExtension(path: string): string {
  return isLevelName(path) ? path : path.replace(/(\.level|\.json)?$/i, levelExtension);
}

/** The level files that the user has chosen. A page can write a level only through one of these handles. */
export class LevelFiles {
  readonly scope: Scope;
  readonly exports: ExportFiles;
  readonly #recent: RecentFiles;
  readonly #chosen = new Map<string, ChosenFile>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(scope: Scope, dataFolder: string) {
    this.scope = scope;
    this.exports = new ExportFiles(scope, dataFolder);
    this.#recent = new RecentFiles(dataFolder);
  }

  /** Whether the file can be read is left for `read` to find, so that one place reports it. */
  choose(path: string, fingerprint: string | null = null): LevelFile {
    return this.#handOut({ path, fingerprint });
  }

  async chooseSaveTarget(path: string, replace: boolean): Promise<LevelFile> {
    const name = basename(path);
    const real = await admit(this.scope, path, name);
    return attempting(`save ${name}`, async () => {
      const old = await unlessMissing(stat(real));
      if (!old) return this.choose(path);
      requireRegularFile(old, name);
      if (!replace) throw new Refusal('exists', `${name} already exists.`);
      return this.#handOut({ path, fingerprint: await fingerprintOfFile(real) });
    });
  }

  pathOf(handle: string): string {
    return this.#find(handle).path;
  }

  fingerprintOf(handle: string): string | null {
    return this.#find(handle).fingerprint;
  }

  folderOf(handle: string | null): string {
    return handle === null ? this.scope.folder : dirname(this.pathOf(handle));
  }

  read(handle: string): Promise<Bytes> {
    return this.#inTurn(handle, async (file) => {
      const real = await this.#admit(file);
      const bytes = await readUtf8(real, basename(file.path));
      file.fingerprint = await fingerprintOf(bytes);
      await Promise.all([this.#recent.add(file.path), removeAbandonedSiblings(dirname(real))]);
      return bytes;
    });
  }

  save(handle: string, bytes: Bytes, overwrite: boolean): Promise<void> {
    return this.#inTurn(handle, async (file) => {
      if (!existsSync(dirname(file.path)))
        throw new Refusal(
          'not-found',
          `Could not save ${basename(file.path)}: its folder has been moved or deleted.`,
        );
      const real = await this.#admit(file);
      const [fingerprint] = await Promise.all([
        fingerprintOf(bytes),
        saveAtomically(real, bytes, overwrite ? {} : { expected: file.fingerprint }),
      ]);
      file.fingerprint = fingerprint;
      await this.#recent.add(file.path);
    });
  }

  check(handle: string): Promise<FileState> {
    return this.#inTurn(handle, async (file) => {
      const watch = (file.watch ??= new FingerprintWatch());
      const found = existsSync(dirname(file.path))
        ? await unlessMissing(watch.of(await this.#admit(file)))
        : null;
      return { known: file.fingerprint, found };
    });
  }

  async recentFiles(): Promise<NamedFile[]> {
    return (await this.#recentPaths()).slice(0, shownRecentFiles).map((path) => this.#describe(path));
  }

  async chooseRecent(shownPath: string): Promise<LevelFile> {
    const path = (await this.#recentPaths()).find((recent) => this.scope.shownPath(recent) === shownPath);
    if (path === undefined) throw new Refusal('not-found', `${shownPath} has been moved or deleted.`);
    return this.choose(path);
  }

  async #recentPaths(): Promise<string[]> {
    return (await this.#recent.paths()).filter((path) => this.scope.contains(path) && existsSync(path));
  }

  /** One at a time, so that two tabs cannot both pass the check for changes. */
  #inTurn<Value>(handle: string, work: (file: ChosenFile) => Promise<Value>): Promise<Value> {
    const turn = this.#queue.then(() => work(this.#find(handle)));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** At every use: the file may have become a link since it was chosen. */
  #admit({ path }: ChosenFile): Promise<string> {
    return admit(this.scope, path, basename(path));
  }

  #handOut(file: ChosenFile): LevelFile {
    const handle = randomUUID();
    this.#chosen.set(handle, file);
    return { handle, ...this.#describe(file.path) };
  }

  #describe(path: string): NamedFile {
    return { name: basename(path), path: this.scope.shownPath(path) };
  }

  #find(handle: string): ChosenFile {
    const file = this.#chosen.get(handle);
    if (file) return file;
    throw new Refusal('bad-request', 'This file was not chosen since Formwork started. Use Save As.');
  }
}
