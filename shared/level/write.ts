import type { Solid } from '../solids/solid.ts';
import { runNow, type Steps } from '../work/steps.ts';
import type { LevelSettings } from './change.ts';
import { isInFile, type LevelDocument, type Snapshot } from './document.ts';
import { FORMAT, LEVEL_TYPE, splitRecords, VERSION } from './format/level.ts';
import { SOLID_VALUE } from './format/solids.ts';
import { rewrittenPrefabs } from './prefabs.ts';
import { isObject } from './value-types.ts';

const RECORDS_PER_STEP = 2048;
const INDENT = '  ';

export const writeLevel = (document: LevelDocument): string => runNow(writeLevelSteps(document));

export const writeSnapshot = ({ settings, bySlot }: Snapshot): string =>
  runNow(writeRecords(settings, bySlot.filter(isInFile)));

/** Writes the level as it is at this call: edits made between the steps do not reach the text. */
export function writeLevelSteps(document: LevelDocument, rewrite?: (solid: Solid) => Solid): Steps<string> {
  const { settings } = document;
  if (!rewrite) return writeRecords(settings, document.records());
  return writeRecords(rewrittenPrefabs(settings, rewrite), document.records().map(rewrite));
}

export function* writeRecords(settings: LevelSettings, records: readonly Solid[]): Steps<string> {
  const { solids, markers } = splitRecords(records);
  const batches: string[] = [];
  for (let start = 0; start < solids.length; start += RECORDS_PER_STEP) {
    const batch = solids.slice(start, start + RECORDS_PER_STEP);
    batches.push(writeBatch(batch));
    yield (start + batch.length) / solids.length;
  }
  return writeAround(batches, settings, markers);
}

export const BETWEEN_SOLIDS = `,\n${INDENT}${INDENT}`;

export const writeBatch = (solids: readonly Solid[]): string =>
  solids.map((solid) => JSON.stringify(SOLID_VALUE.write(solid))).join(BETWEEN_SOLIDS);

/** The whole text, given that of the solids. */
export function writeAround(
  batches: readonly string[],
  settings: LevelSettings,
  markers: readonly Solid[],
): string {
  const level = LEVEL_TYPE.write({ ...settings, format: FORMAT, version: VERSION, markers, solids: [] });
  const members = Object.entries(level).map(
    ([key, value]) =>
      `${INDENT}"${key}": ${key === 'solids' ? writeList(batches, INDENT) : writeValue(key, value, INDENT)}`,
  );
  return `{\n${chain(members, ',\n')}\n}\n`;
}

/** The lists whose records have a line each, wherever they stand. */
const LINE_LISTS = new Set(['materials', 'groups', 'prefabs', 'bookmarks', 'tracks', 'markers', 'solids']);

function writeValue(key: string, value: unknown, indent: string): string {
  if (key === 'properties') return JSON.stringify(value);
  if (LINE_LISTS.has(key) && Array.isArray(value)) {
    return writeList(
      value.map((item) => writeValue('', item, indent + INDENT)),
      indent,
    );
  }
  if (!isObject(value) || !Object.keys(value).some((name) => LINE_LISTS.has(name)))
    return JSON.stringify(value);
  const members = Object.entries(value).map(
    ([name, member]) => `"${name}":${writeValue(name, member, indent)}`,
  );
  return `{${members.join(',')}}`;
}

const writeList = (lines: readonly string[], indent: string): string =>
  lines.length === 0 ? '[]' : `[\n${indent}${INDENT}${chain(lines, `,\n${indent}${INDENT}`)}\n${indent}]`;

/** Unlike `join`, this copies no text, which for a large level would be one long step. */
const chain = (parts: readonly string[], separator: string): string =>
  parts.reduce((text, part) => text + separator + part);
