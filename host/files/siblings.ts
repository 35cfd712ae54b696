import { randomUUID } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isRunning } from '../is-running.ts';

// A save writes a temporary sibling of its file. One that is killed leaves it there, named for the dead process.

const siblingName = /^\.formwork-(\d+)-[\da-f-]{36}\.tmp$/;
/** No save takes this long, so by then the process id has passed to another program. */
const abandonedMilliseconds = 10 * 60_000;

export const newSiblingIn = (folder: string): string =>
  join(folder, `.formwork-${process.pid}-${randomUUID()}.tmp`);

/** Never rejects: what cannot be tidied away does no harm. */
export async function removeAbandonedSiblings(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  await Promise.allSettled(
    names.map(async (name) => {
      const pid = siblingName.exec(name)?.[1];
      if (pid === undefined) return;
      const path = join(folder, name);
      const isOld = Date.now() - (await stat(path)).mtimeMs > abandonedMilliseconds;
      if (isOld || !(await isRunning(Number(pid)))) await rm(path);
    }),
  );
}
