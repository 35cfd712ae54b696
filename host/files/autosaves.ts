import { rmSync } from 'node:fs';
import { mkdir, open, readdir, readFile, rm, utimes } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { z } from 'zod';
import type { Bytes } from '../../shared/host/calls.ts';
import type { Autosave, LevelFile } from '../../shared/host/files.ts';
import { isRunning } from '../is-running.ts';
import { Refusal } from '../refusal.ts';
import { saveAtomically } from './atomic-save.ts';
import { attempting } from './file-errors.ts';
import { fingerprintOf, FingerprintWatch } from './fingerprint.ts';
import type { LevelFiles } from './level-files.ts';
import { removeAbandonedSiblings } from './siblings.ts';

const extension = '.autosave';
const longestHeaderBytes = 65_536;
/** A host touches the copies that its pages hold, which is how other hosts know to leave them alone. */
const touchMilliseconds = 5000;
const heldMilliseconds = 30_000;

export const autosaveId = z.uuid();

/** The first line of a copy. The level's text follows. */
const headerSchema = z.object({
  path: z.string().nullable(),
  folder: z.string(),
  fingerprint: z.string().nullable(),
  savedAt: z.number(),
  pid: z.int().positive(),
});
type Header = z.infer<typeof headerSchema>;

/** The copies of unsaved work in the data folder, which all of a user's hosts share. */
export class Autosaves {
  readonly #folder: string;
  readonly #files: LevelFiles;
  readonly #holds = new Set<{ readonly id: string; readonly timer: NodeJS.Timeout }>();
  readonly #discarded = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(files: LevelFiles, dataFolder: string) {
    this.#files = files;
    this.#folder = join(dataFolder, 'autosave');
  }

  /** A page lives. Its copy is offered to no other until the returned function is called. */
  hold(id: string): () => void {
    const touch = (time: Date): void =>
      void this.#inTurn(() => utimes(this.#pathOf(id), time, time)).catch(() => {});
    const hold = { id, timer: setInterval(() => touch(new Date()), touchMilliseconds).unref() };
    this.#holds.add(hold);
    return () => {
      clearInterval(hold.timer);
      this.#holds.delete(hold);
      touch(new Date(0));
    };
  }

  /** For good, and at once, as the process is about to end. */
  discardHeld(): void {
    for (const { id } of this.#holds) {
      this.#discarded.add(id);
      try {
        rmSync(this.#pathOf(id), { force: true });
      } catch {
        // It will be offered again, which is no reason to keep the window open.
      }
    }
  }

  write(id: string, level: string | null, text: Bytes): Promise<void> {
    const files = this.#files;
    const header: Header = {
      path: level === null ? null : files.pathOf(level),
      folder: files.folderOf(level),
      fingerprint: level === null ? null : files.fingerprintOf(level),
      savedAt: Date.now(),
      pid: process.pid,
    };
    const contents = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), text]);
    return this.#inTurn(async () => {
      await attempting(`make ${this.#folder}`, () => mkdir(this.#folder, { recursive: true, mode: 0o700 }));
      await saveAtomically(this.#pathOf(id), contents);
      if (this.#discarded.has(id)) await rm(this.#pathOf(id), { force: true });
    });
  }

  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      if (await this.#find(id))
        await attempting('remove the copy', () => rm(this.#pathOf(id), { force: true }));
    });
  }

  list(): Promise<Autosave[]> {
    return this.#inTurn(async () => {
      await removeAbandonedSiblings(this.#folder);
      const names = (await readdir(this.#folder).catch(() => [])).filter((name) => name.endsWith(extension));
      const ids = names
        .map((name) => basename(name, extension))
        .filter((id) => autosaveId.safeParse(id).success);
      const offered: Autosave[] = [];
      for (const id of ids) {
        const autosave = await this.#offer(id).catch(() => undefined);
        if (autosave) offered.push(autosave);
      }
      return offered.toSorted((a, b) => b.savedAt - a.savedAt);
    });
  }

  async read(id: string): Promise<Bytes> {
    await this.#require(id);
    const contents = await attempting('read the copy', () => readFile(this.#pathOf(id)));
    return contents.subarray(contents.indexOf('\n') + 1);
  }

  async chooseFile(id: string): Promise<LevelFile | null> {
    const { path, fingerprint } = await this.#require(id);
    return path === null ? null : this.#files.choose(path, fingerprint);
  }

  async #offer(id: string): Promise<Autosave | undefined> {
    const copy = await this.#find(id);
    if (!copy || [...this.#holds].some((hold) => hold.id === id)) return undefined;
    const { path, folder, fingerprint, savedAt, pid, touchedAt } = copy;
    const isFresh = pid !== process.pid && Date.now() - touchedAt < heldMilliseconds;
    if (isFresh && (await isRunning(pid))) return undefined;
    const found = path === null ? null : await new FingerprintWatch().of(path).catch(() => null);
    // The editor was stopped between a save and the removal of its copy.
    if (found !== null && found === (await fingerprintOf(await this.read(id)))) {
      await rm(this.#pathOf(id));
      return undefined;
    }
    const { scope } = this.#files;
    return {
      id,
      file: path === null ? null : { name: basename(path), path: scope.shownPath(path) },
      folder: scope.shownPath(folder).replaceAll(sep, '/'),
      savedAt,
      fileHasChanged: found !== null && found !== fingerprint,
    };
  }

  async #require(id: string): Promise<Header> {
    const copy = await this.#find(id);
    if (copy) return copy;
    throw new Refusal('not-found', 'That work has been recovered or discarded in another window.');
  }

  /** Nothing, for a copy that is gone, is damaged, or belongs to a folder that this host may not touch. */
  async #find(id: string): Promise<(Header & { touchedAt: number }) | undefined> {
    const file = await open(this.#pathOf(id)).catch(() => undefined);
    if (!file) return undefined;
    try {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(longestHeaderBytes));
      const header = headerSchema.parse(JSON.parse(buffer.toString('utf8', 0, bytesRead).split('\n', 1)[0]));
      if (!this.#files.scope.contains(header.path ?? header.folder)) return undefined;
      return { ...header, touchedAt: (await file.stat()).mtimeMs };
    } catch {
      return undefined;
    } finally {
      await file.close();
    }
  }

  #pathOf(id: string): string {
    return join(this.#folder, id + extension);
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => {});
    return turn;
  }
}
