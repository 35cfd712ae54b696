import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { saveAtomically } from './atomic-save.ts';

/** More than a menu shows, because a server lists only those in its own folder. */
const keptPaths = 50;

/** The list is a convenience: one that cannot be read is empty, and one that cannot be written stays as it was. */
export class RecentFiles {
  readonly #folder: string;
  readonly #file: string;

  constructor(dataFolder: string, name = 'recent-files.json') {
    this.#folder = dataFolder;
    this.#file = join(dataFolder, name);
  }

  async paths(): Promise<string[]> {
    try {
      return z.array(z.string()).parse(JSON.parse(await readFile(this.#file, 'utf8')));
    } catch {
      return [];
    }
  }

  async add(path: string): Promise<void> {
    const paths = await this.paths();
    if (paths[0] === path) return;
    const newestFirst = [...new Set([path, ...paths])].slice(0, keptPaths);
    await mkdir(this.#folder, { recursive: true })
      .then(() => saveAtomically(this.#file, JSON.stringify(newestFirst, null, 2)))
      .catch(() => {});
  }
}
