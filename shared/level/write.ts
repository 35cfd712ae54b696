import type { Solid } from '../solids/solid.ts';
import { runNow, type Steps } from '../work/steps.ts';
import type { LevelSettings } from './change.ts';
import type { LevelDocument } from './document.ts';
import { FORMAT, LEVEL_TYPE, MATERIAL_TYPE, SOLID_TYPES, VERSION } from './format.ts';
import type { Field, RecordType } from './record-type.ts';

const RECORDS_PER_STEP = 2048;
const BETWEEN_RECORDS = ',\n    ';

export const writeLevel = (document: LevelDocument): string => runNow(writeLevelSteps(document));

/** Writes the level as it is at this call: edits made between the steps do not reach the text. */
export const writeLevelSteps = (document: LevelDocument, rewrite?: (solid: Solid) => Solid): Steps<string> =>
  writeSnapshot(document.settings, rewrite ? document.solids().map(rewrite) : document.solids());

function* writeSnapshot(settings: LevelSettings, solids: readonly Solid[]): Steps<string> {
  const batches: string[] = [];
  for (let start = 0; start < solids.length; start += RECORDS_PER_STEP) {
    const batch = solids.slice(start, start + RECORDS_PER_STEP);
    batches.push(batch.map(writeSolid).join(BETWEEN_RECORDS));
    yield (start + batch.length) / solids.length;
  }

  const lists: Record<string, string[]> = {
    materials: settings.materials.map((material) => JSON.stringify(trimmed(MATERIAL_TYPE, material))),
    solids: batches,
  };
  const level = trimmed(LEVEL_TYPE, { ...settings, format: FORMAT, version: VERSION, solids });
  const members = Object.entries(level).map(
    ([key, value]) => `  "${key}": ${key in lists ? writeList(lists[key]) : JSON.stringify(value)}`,
  );
  return `{\n${chain(members, ',\n')}\n}\n`;
}

const writeSolid = (solid: Solid): string =>
  JSON.stringify(trimmed(SOLID_TYPES.get(solid.kind) as RecordType, solid));

const writeList = (lines: readonly string[]): string =>
  lines.length === 0 ? '[]' : `[\n    ${chain(lines, BETWEEN_RECORDS)}\n  ]`;

/** Unlike `join`, this copies no text, which for a large level would be one long step. */
const chain = (parts: readonly string[], separator: string): string =>
  parts.reduce((text, part) => text + separator + part);

/** The record's fields in their order, without those that have their default. */
function trimmed({ fields }: RecordType, record: object): Record<string, unknown> {
  const kept: Record<string, unknown> = {};
  for (const field of fields) {
    const value: unknown = record[field.key as keyof object];
    if (value !== undefined && !isDefault(field, value)) kept[field.key] = value;
  }
  return kept;
}

function isDefault({ default: usual }: Field, value: unknown): boolean {
  if (value === usual) return true;
  if (!Array.isArray(usual) || !Array.isArray(value) || value.length !== usual.length) return false;
  return value.every((item, index) => item === usual[index]);
}
