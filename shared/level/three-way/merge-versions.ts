import { runNow } from '../../work/steps.ts';
import type { LevelSettings, Prefab } from '../change.ts';
import type { Excerpt } from '../extract.ts';
import { idSource } from '../free-id.ts';
import { show, type Refusal } from '../problem.ts';
import { readLevel } from '../read.ts';
import type { Track } from '../timeline/timeline.ts';
import { writeRecords } from '../write.ts';
import { accountOf, noteOf, subjectOf, type Conflict } from './conflict.ts';
import { mergeFields } from './fields.ts';
import { listIn, nounOfList, SETTINGS_LISTS } from './lists.ts';
import { partSettings } from './new-ids.ts';
import { mergeList, mergeRecords } from './records.ts';
import { restoreNamed, untangle } from './repairs.ts';
import { mergeTracks } from './tracks.ts';
import { eachVersion, type Identified, type Versions } from './versions.ts';

export interface Merged {
  readonly ok: true;
  /** A level that opens. Each conflict is a note in it. */
  readonly text: string;
  readonly conflicts: readonly Conflict[];
  /** A sentence for each thing that was repaired. */
  readonly notes: readonly string[];
}

type Report = (conflict: Conflict) => void;

/** Refuses only a result that is past a limit of the format. */
export function mergeVersions(given: Versions<Excerpt>): Merged | Refusal {
  const [conflicts, notes]: [Conflict[], string[]] = [[], []];
  const report: Report = (conflict) => void conflicts.push(conflict);
  const levels = { ...given, theirs: partSettings(given, report) };
  let level: Excerpt = {
    records: mergeRecords(
      eachVersion(levels, ({ records }) => records),
      report,
    ),
    settings: mergeSettings(
      eachVersion(levels, ({ settings }) => withTracks(settings, [])),
      report,
    ),
  };
  for (let next: Excerpt | undefined = level; next; next = untangle(level, levels.ours, report))
    level = restoreNamed(next, levels, (note) => notes.push(note));

  level = { ...level, settings: withTracks(level.settings, mergeTracks(levels, level, report)) };

  const freeId = idSource(level.records.map(({ id }) => id));
  const markers = conflicts.map((conflict) => noteOf(conflict, freeId('conflict-1')));
  const text = runNow(writeRecords(level.settings, [...level.records, ...markers]));
  const read = readLevel(text);
  return read.ok ? { ok: true, text, conflicts, notes } : read;
}

const withTracks = (settings: LevelSettings, tracks: readonly Track[]): LevelSettings => ({
  ...settings,
  timeline: { ...settings.timeline, tracks },
});

function mergeSettings(versions: Versions<LevelSettings>, report: Report): LevelSettings {
  const lists = SETTINGS_LISTS.map((list) => {
    const subject = (item: Identified): string => subjectOf(nounOfList(list), item);
    const merged = mergeList(
      eachVersion(versions, (settings) => listIn(settings, list)),
      {
        onConflict: (item, account) => report({ subject: subject(item), account }),
        mergeChanged: (item) => [
          list === 'prefabs'
            ? mergePrefab(item as Versions<Prefab>, report)
            : mergeNoting(item, subject(item.ours), report),
        ],
      },
    );
    return [list, merged];
  });
  const noLists = Object.fromEntries(SETTINGS_LISTS.map((list) => [list, undefined]));
  const rest = eachVersion(versions, (settings) => ({ ...settings, ...noLists }));
  return { ...mergeNoting(rest, "the level's settings", report), ...Object.fromEntries(lists) };
}

function mergePrefab(versions: Versions<Prefab>, report: Report): Prefab {
  const rest = eachVersion(versions, (prefab) => ({ ...prefab, records: [] }));
  const records = mergeRecords(
    eachVersion(versions, (prefab) => prefab.records),
    ({ subject, account }) => report({ subject: `${subject} of prefab ${show(rest.ours.id)}`, account }),
  );
  return { ...mergeNoting(rest, subjectOf('prefab', rest.ours), report), records };
}

/** For what cannot stand in a level twice: ours takes effect, and the conflict's note holds theirs. */
function mergeNoting<Value>(versions: Versions<Value>, subject: string, report: Report): Value {
  const { merged, disputes } = mergeFields(versions, 'ours');
  if (disputes.length > 0) report({ subject, account: `${accountOf(disputes)}. Ours is in effect.` });
  return merged;
}
