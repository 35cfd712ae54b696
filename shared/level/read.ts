import type { Solid } from '../solids/solid.ts';
import { during, runNow, type Steps } from '../work/steps.ts';
import { diagnose } from './diagnose.ts';
import { LevelDocument } from './document.ts';
import { MOST_SOLIDS } from './format/level.ts';
import { mayRound, restoreDigits } from './json/exact-numbers.ts';
import { countKeys, repeatsKey } from './json/repeated-keys.ts';
import type { SoundRun } from './json/scan.ts';
import { findList, parseSlice, tryParse, type Slice } from './json/slices.ts';
import { rowsOf } from './prefabs.ts';
import { under, type Fault, type Refusal } from './problem.ts';
import { checkLevel, checkSettings, contentsOf } from './read-settings.ts';
import { collectSolid } from './read-solid.ts';
import { checkReferences, namesIn } from './references.ts';
import { checkTracks } from './timeline/check-tracks.ts';

export { describeProblem, type LevelProblem } from './problem.ts';

export type ReadResult = { readonly ok: true; readonly document: LevelDocument } | Refusal;

/** Without a fault, the trouble is in the JSON itself, and the slow scan will find it. */
interface Failure {
  readonly fault?: Fault;
}

const SLICE_CHARACTERS = 64_000;
const RECORDS_PER_STEP = 4096;
/** How far along the work is after each stage. The last part explains a failure. */
const [PARSED, FILLED] = [0.85, 0.99];

export const readLevel = (text: string): ReadResult => runNow(readLevelSteps(text));

export function* readLevelSteps(source: string, sliceCharacters = SLICE_CHARACTERS): Steps<ReadResult> {
  const text = source.startsWith('\uFEFF') ? source.slice(1) : source;
  const runs: SoundRun[] = [];
  const outcome = yield* readDocument(text, sliceCharacters, runs);
  if (outcome instanceof LevelDocument) return { ok: true, document: outcome };
  const skipped = runsAwayFrom(outcome.fault, runs);
  return { ok: false, problem: yield* during(FILLED, 1, diagnose(text, outcome.fault, skipped)) };
}

/** The slow scan need only enter the slice that holds the faulty solid. */
function runsAwayFrom(fault: Fault | undefined, runs: readonly SoundRun[]): SoundRun[] {
  const faulty = fault?.path[0] === 'solids' ? Number(fault.path[1]) : NaN;
  let next = 0;
  return runs.filter(({ items }) => {
    const first = next;
    next += items;
    return items > 0 && !(faulty >= first && faulty < next);
  });
}

/** Adds each slice that is good JSON to `runs`. */
function* readDocument(
  text: string,
  sliceCharacters: number,
  runs: SoundRun[],
): Steps<LevelDocument | Failure> {
  const records: Solid[] = [];
  let solidFault: Fault | undefined;
  let withoutSolids = text;

  const listStart = findList(text, 'solids');
  if (listStart !== undefined) {
    let end = listStart - 1;
    do {
      const slice = parseSlice(text, end + 1, sliceCharacters);
      if (!slice || (slice.value.length === 0 && (text[end] === ',' || text[slice.end] === ','))) return {};
      solidFault ??= collectSlice(slice, records);
      if (!solidFault && repeatsKey(slice.text, countSolidKeys(slice.value))) return {};
      runs.push({ start: end + 1, end: slice.end, items: slice.value.length });
      end = slice.end;
      yield (PARSED * end) / text.length;
    } while (text[end] === ',');
    withoutSolids = text.slice(0, listStart) + text.slice(end);
  }

  const level = tryParse(withoutSolids);
  if (!level) return {};
  const fault = checkLevel(level.value) ?? solidFault;
  if (fault) return { fault };
  if (repeatsKey(level.text, countKeys(level.value))) return {};
  if (mayRound(level.text)) restoreDigits(level.value, level.text);
  const { settings, markers } = contentsOf(level.value);
  const settingsFault = checkSettings(settings);
  if (settingsFault) return { fault: settingsFault };
  return yield* during(PARSED, FILLED, fill(new LevelDocument(settings), records, markers));
}

function collectSlice(slice: Slice, records: Solid[]): Fault | undefined {
  const first = records.length;
  for (const value of slice.value) {
    const index = records.length;
    const fault = index < MOST_SOLIDS ? collectSolid(value, records) : TOO_MANY;
    if (fault) return under(['solids', index], fault);
  }
  if (slice.text.includes('"properties"') && mayRound(slice.text))
    restoreDigits(records.slice(first), slice.text);
  return undefined;
}

const TOO_MANY: Fault = {
  path: [],
  cause: `a level holds at most ${MOST_SOLIDS.toLocaleString('en')} solids`,
  fix: 'Split it into several files.',
};

function countSolidKeys(solids: readonly unknown[]): number {
  let keys = 0;
  for (const solid of solids as Solid[]) {
    keys +=
      Object.keys(solid).length +
      countKeys(solid.properties) +
      countKeys(solid.cuts) +
      countKeys(solid.faces);
  }
  return keys;
}

/** What a record names may follow it in the file, so references are checked last. */
function* fill(
  document: LevelDocument,
  solids: readonly Solid[],
  markers: readonly Solid[],
): Steps<LevelDocument | Failure> {
  const names = namesIn(document.settings);
  let rows = 0;
  for (let index = 0; index < solids.length + markers.length; index++) {
    const isSolid = index < solids.length;
    const record = isSolid ? solids[index] : markers[index - solids.length];
    const before = rows;
    const fault =
      checkReferences(record, names) ??
      ((rows += rowsOf(record, document.settings.prefabs)) > MOST_SOLIDS ? TOO_MANY : undefined) ??
      (document.load(record) ? undefined : repeatedId(record));
    if (fault)
      return { fault: under(isSolid ? ['solids', index] : ['markers', index - solids.length], fault) };
    if (Math.floor(before / RECORDS_PER_STEP) < Math.floor(rows / RECORDS_PER_STEP))
      yield index / (solids.length + markers.length);
  }
  const fault = checkTracks(document.settings, (id) => document.get(id));
  return fault ? { fault } : document;
}

const repeatedId = ({ id }: Solid): Fault => ({
  path: ['id'],
  solid: id,
  cause: 'this id is repeated from an earlier solid or marker',
  fix: 'Give each its own id.',
});
