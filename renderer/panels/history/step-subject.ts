import type { Change } from '../../../shared/level/change.ts';
import type { LevelDocument } from '../../../shared/level/document.ts';
import { groupChanges } from '../../../shared/level/groups/census.ts';
import { titleOfRecord } from '../../../shared/level/groups/tree-keys.ts';
import type { PastStep } from '../../../shared/level/history.ts';
import { isSame } from '../../../shared/level/json/same.ts';
import { counted } from '../../ui/figures.ts';

const known = new WeakMap<Change, string>();

/** What a step was done to, to go with its label: `Wall · size`, `Keep`, `12 objects`. */
export function subjectOf(document: LevelDocument, { label, change }: PastStep): string {
  const subject =
    known.get(change) ?? describe(document, change) + (label === 'Change' ? changedFields(change) : '');
  known.set(change, subject);
  return subject;
}

function describe(document: LevelDocument, { solids, settings }: Change): string {
  const groups = settings ? groupChanges(settings.before.groups, settings.after.groups) : [];
  const group = groups.length === 1 ? (groups[0].after ?? groups[0].before) : undefined;
  if (solids.length === 1) return titleOfRecord(document, (solids[0].after ?? solids[0].before)!);
  const count = solids.length > 0 ? counted(solids.length, 'object') : '';
  if (group) return [group.name || group.id, count].filter(Boolean).join(' · ');
  if (count || groups.length > 0) return count || counted(groups.length, 'group');
  const old = new Set(settings?.before.prefabs);
  const prefab = settings?.after.prefabs.find((each) => !old.has(each));
  return prefab ? prefab.name || prefab.id : '';
}

function changedFields({ solids: [first] }: Change): string {
  const { before, after } = first ?? {};
  if (!before || !after) return '';
  const keys = Object.keys({ ...before, ...after }).filter((key) => !isSame(before[key], after[key]));
  return ` · ${keys.join(', ').replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}`;
}
