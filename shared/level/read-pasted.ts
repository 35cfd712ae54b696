import { LEVEL_KINDS } from '../solids/kinds.ts';
import type { Solid } from '../solids/solid.ts';
import type { Steps } from '../work/steps.ts';
import type { LevelSettings } from './change.ts';
import { extractLevel, type Excerpt } from './extract.ts';
import { FORMAT } from './format/level.ts';
import { MARKER_VALUE } from './format/markers.ts';
import { mayRound, restoreDigits } from './json/exact-numbers.ts';
import { tryParse } from './json/slices.ts';
import type { SolidFields } from './new-solid.ts';
import type { Refusal } from './problem.ts';
import { readSolid, type SolidResult } from './read-solid.ts';
import { readLevelSteps } from './read.ts';
import { isObject } from './value-types.ts';

export type ExcerptResult = { readonly ok: true; readonly excerpt: Excerpt } | Refusal;

const NOT_LEVEL_TEXT: Refusal = {
  ok: false,
  problem: {
    cause: 'the text is not from a level',
    fix: 'Copy solids, a level file, or whole lines of its solids.',
  },
};

function* readExcerptSteps(text: string): Steps<ExcerptResult> {
  const read = yield* readLevelSteps(text);
  return read.ok
    ? { ok: true, excerpt: { settings: read.document.settings, records: read.document.records() } }
    : read;
}

/** A level's text, or just lines of its records, which then name the materials and prefabs of `settings`. */
export function* readPastedSteps(text: string, settings: LevelSettings): Steps<ExcerptResult> {
  if (new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text)) return yield* readExcerptSteps(text);
  const lines = text
    .trim()
    .replace(/,$/, '')
    .replaceAll(/\}[ \t\r]*\n(?=[ \t]*\{)/g, '},\n');
  const list = tryParse<unknown[]>(lines.startsWith('[') ? lines : `[${lines}]`);
  if (!list?.value.length || !list.value.every(isRecordLike)) return NOT_LEVEL_TEXT;

  const records: Solid[] = [];
  for (const value of list.value) {
    // The lines come without their groups.
    const read = readRecord({ id: value.kind, ...value, group: undefined }, settings);
    if (!read.ok) return read;
    if (records.push(read.solid) % 1024 === 0) yield records.length / list.value.length;
  }
  if (list.text.includes('"properties"') && mayRound(list.text)) restoreDigits(records, list.text);
  return { ok: true, excerpt: extractLevel(settings, records) };
}

const isRecordLike = (value: unknown): value is { kind: string } =>
  isObject(value) && typeof value.kind === 'string' && ('id' in value || 'size' in value);

/** Out of its list, a marker is known by a kind that no solid has. */
function readRecord(fields: SolidFields, settings: LevelSettings): SolidResult {
  const isSolid = LEVEL_KINDS.some(({ id }) => id === fields.kind!.toLowerCase());
  return isSolid || MARKER_VALUE.check(fields)
    ? readSolid(fields, settings)
    : { ok: true, solid: MARKER_VALUE.read(fields) };
}
