import type { Draft } from '../../shared/level/draft.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { selection, type Selection } from '../editor/selection.ts';

/** An edit that can be made again on other solids. If it makes copies, it returns their ids. */
export type Step = (draft: Draft, solids: readonly Solid[]) => string[] | void;

interface Made {
  /** None for a repeat, which only carries the run on to its own selection. */
  readonly step: Step | undefined;
  readonly version: number;
  readonly selected: Selection;
}

let run: Made[] = [];

useLevel.subscribe((now, before) => {
  if (now.level !== before.level) run = [];
  else if (now.version < before.version) run = run.filter(({ version }) => version <= now.version);
});

/**
 * Call this before an edit, and what it returns once the edit is committed. A step goes on the end of the
 * run if it began on what the last one left selected, and otherwise starts a new run.
 */
export function beginStep(onSelection = true): (step: Step | undefined) => void {
  const { history } = openLevel();
  const { version } = history;
  const continues = onSelection && run.at(-1)?.selected === selection();
  return (step) => {
    if (history.version === version || (!step && !continues)) return;
    if (!continues) run = [];
    run.push({ step, version: history.version, selected: selection() });
  };
}

export const canRepeat = (): boolean => run.length > 0;

/** The steps of the run as one. Each keeps its own offset or pivot, so a move and a turn make a spiral. */
export const repeatRun: Step = (draft, first) => {
  let ids = first.map(({ id }) => id);
  for (const { step } of run) ids = step?.(draft, recordsOf(draft, ids)) ?? ids;
  return ids;
};

const recordsOf = (draft: Draft, ids: readonly string[]): Solid[] => ids.flatMap((id) => draft.get(id) ?? []);
