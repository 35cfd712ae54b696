import { isCarved } from '../carving/body.ts';
import { hasVolume } from '../carving/boundary.ts';
import type { Solid } from '../solids/solid.ts';
import type { Draft, EachEdited } from './draft.ts';
import { keepCarving } from './edits/keep-carving.ts';
import { isSame } from './json/same.ts';
import { show } from './problem.ts';

/** Moving, turning or painting a solid cannot change what is left of it. */
const isReshaped = (before: Solid, after: Solid): boolean =>
  Object.keys(after).some((key) => !HARMLESS.has(key) && !isSame(before[key], after[key]));

const HARMLESS = new Set(['position', 'rotation', 'name', 'material', 'faces', 'group', 'hidden', 'locked']);

/** Cuts and clips stay where they are through a resize, and a solid that they leave nothing of is deleted. */
export function followCarving(draft: Draft, eachEdited: EachEdited): void {
  const emptied: Solid[] = [];
  eachEdited((before, after) => {
    if (!before || !after || !isCarved(after) || !isReshaped(before, after)) return;
    const kept = keepCarving(before, after);
    if (!hasVolume(kept)) emptied.push(kept);
    else if (kept !== after) draft.put(kept);
  });
  for (const { id } of emptied) draft.remove(id);
  if (emptied.length === 0) return;
  const [{ name, id, cuts }] = emptied;
  draft.remarks.push(
    emptied.length === 1
      ? `${show(name ?? id)} was deleted, because its ${cuts ? 'cuts' : 'clips'} leave nothing of it. Undo brings it back.`
      : `${emptied.length} solids were deleted, because their cuts leave nothing of them. Undo brings them back.`,
  );
}
