import { formatOf } from '../../shared/formats/formats.ts';
import { levelFormat } from '../../shared/formats/level-format.ts';
import type { Excerpt } from '../../shared/level/extract.ts';
import { EMPTY_SETTINGS } from '../../shared/level/format/level.ts';
import { describeProblem } from '../../shared/level/problem.ts';
import { CONFLICT_WORDS, describeConflict } from '../../shared/level/three-way/conflict.ts';
import { mergeVersions } from '../../shared/level/three-way/merge-versions.ts';
import type { Versions } from '../../shared/level/three-way/versions.ts';
import { saveAtomically } from '../files/atomic-save.ts';
import { readUtf8 } from '../files/read-file.ts';
import { Refusal } from '../refusal.ts';
import { loadLevel } from './load-level.ts';

const MOST_CONFLICTS_LISTED = 100;

const HOW_TO_SETTLE =
  `All else is merged, and the level holds both sides. Open it in Formwork and search the outliner for ` +
  `"${CONFLICT_WORDS}": keep the version that you want, delete the other and the note, save, then git add it.`;

const notMerged = (reason: string): Refusal =>
  new Refusal('bad-request', `Nothing was merged, and OURS is as it was. ${reason}`);

/** Conflicts are refused only after the result is written. */
export async function mergeFiles(paths: Versions<string>): Promise<void> {
  if ((formatOf(paths.ours) ?? levelFormat) !== levelFormat)
    throw notMerged(`The result is a level, so it cannot replace ${paths.ours}. Convert that file first.`);
  const merged = mergeVersions({
    base: await load(paths, 'base'),
    ours: await load(paths, 'ours'),
    theirs: await load(paths, 'theirs'),
  });
  if (!merged.ok) throw notMerged(`The result would not open. ${describeProblem(merged.problem)}`);
  await saveAtomically(paths.ours, merged.text);
  for (const note of merged.notes) console.error(note);
  if (merged.conflicts.length === 0) return;
  const lines = merged.conflicts.slice(0, MOST_CONFLICTS_LISTED).map(describeConflict);
  const more = merged.conflicts.length - lines.length;
  throw new Refusal(
    'bad-request',
    [...lines, ...(more ? [`And ${more} more.`] : []), HOW_TO_SETTLE].join('\n'),
  );
}

/** Git's names for the files say nothing, so a refusal says which version it is. */
async function load(paths: Versions<string>, version: keyof Versions<string>): Promise<Excerpt> {
  const path = paths[version];
  try {
    // Git's base for a file that both sides added.
    if (version === 'base' && (await readUtf8(path, path)).length === 0)
      return { settings: EMPTY_SETTINGS, records: [] };
    const document = await loadLevel(path);
    return { settings: document.settings, records: document.records() };
  } catch (error) {
    throw error instanceof Refusal ? notMerged(`In ${version.toUpperCase()}, ${error.message}`) : error;
  }
}
