import type { Solid } from '../solids/solid.ts';
import { EditRefused } from './edits/limits.ts';
import { isSame } from './json/same.ts';
import { show } from './problem.ts';
import { PART_MARK } from './value-types.ts';

/** A locked record can still be renamed, regrouped, hidden and unlocked. Any other change is refused. */
export function requireUnlocked(before: Solid | undefined, after: Solid | undefined): void {
  if (!before?.locked) return;
  const { name, group, hidden } = before;
  if (after && (!after.locked || isSame(before, { ...after, name, group, hidden }))) return;
  const title = name || before.id.split(PART_MARK).at(-1);
  throw new EditRefused(`${show(title)} is locked. Unlock it first.`);
}
