import { PastLimit } from '../../shared/level/edits/limits.ts';
import type { OpenEdit } from '../../shared/level/history.ts';
import type { Draft } from '../../shared/level/transaction.ts';
import { openLevel } from '../editor/open-level.ts';
import { select } from '../editor/selection.ts';

/** An edit that may return the ids to select after it. */
export type SelectingEdit = (draft: Draft) => Iterable<string> | void;

/** Returns why the edit is past a limit, if it is. The level then stays as it was. */
export function attempt(open: OpenEdit, edit: SelectingEdit): string | undefined {
  const made: { ids?: Iterable<string> | void } = {};
  try {
    open.update((draft) => void (made.ids = edit(draft)));
  } catch (error) {
    if (error instanceof PastLimit) return error.message;
    throw error;
  }
  if (made.ids) select(made.ids);
  return undefined;
}

/** One undo step. Throws if the edit is past a limit. */
export function editOnce(label: string, edit: SelectingEdit): void {
  const open = openLevel().history.begin(label);
  try {
    const refusal = attempt(open, edit);
    if (refusal) throw new PastLimit(refusal);
    open.commit();
  } finally {
    open.cancel();
  }
}
