import type { Solid } from '../../shared/solids/solid.ts';
import { playhead, recordAtPlayhead } from './keying.ts';
import { openLevel, useLevel } from './open-level.ts';
import { useSelection, type Selection } from './selection.ts';
import { timeline } from './transport.ts';

// What panels show of a selection. Each thing is worked out once after an edit or another selection,
// and costs nothing at the refreshes in between.

export const MIXED = Symbol('mixed');

/** The values of a larger selection stand still during a drag, which needs the time more. */
const MOST_FOLLOWED = 2000;

interface Survey {
  readonly ids: Selection;
  readonly revision: string;
  readonly records: readonly Solid[];
  readonly found: Map<string, unknown>;
}

let survey: Survey | undefined;

function surveyOf(ids: Selection): Survey {
  const { document, history, world } = openLevel();
  const seconds = ids.size > MOST_FOLLOWED || timeline().tracks.length === 0 ? undefined : playhead();
  // A model brings a size of its own when it arrives.
  const revision = `${document.revision} ${world.models.revision} ${seconds}`;
  const standsStill = history.open !== undefined && ids.size > MOST_FOLLOWED;
  if (survey?.ids === ids && (survey.revision === revision || standsStill)) return survey;
  const records = Array.from(ids, (id) =>
    seconds === undefined ? document.get(id) : recordAtPlayhead(id),
  ).filter((record) => record !== undefined);
  return (survey = { ids, revision, records, found: new Map() });
}

// The records of a closed level, or of a large selection that is gone, must not be kept.
useLevel.subscribe((now, before) => now.level !== before.level && (survey = undefined));
useSelection.subscribe(({ ids }) => ids.size === 0 && (survey = undefined));

/** The same list for as long as they do not change. */
export const recordsOf = (ids: Selection): readonly Solid[] => surveyOf(ids).records;

/** `name` says what `find` finds: the same name must mean the same thing. */
export function foundIn<Value>(
  ids: Selection,
  name: string,
  find: (records: readonly Solid[]) => Value,
): Value {
  const { records, found } = surveyOf(ids);
  if (!found.has(name)) found.set(name, find(records));
  return found.get(name) as Value;
}

/** The value that they all have. A record that gives none has no say, and if none does the result is undefined. */
export function sharedValue<Value>(
  ids: Selection,
  name: string,
  valueOf: (record: Solid) => Value | undefined,
): Value | typeof MIXED | undefined {
  return foundIn(ids, name, (records) => {
    let shared: Value | undefined;
    for (const record of records) {
      const value = valueOf(record);
      shared ??= value;
      if (value !== undefined && value !== shared) return MIXED;
    }
    return shared;
  });
}
