import fc from 'fast-check';
import { ZERO } from '../../math/vector.ts';
import type { LevelDocument } from '../document.ts';
import { EditRefused } from '../edits/limits.ts';
import { copySolids, moveSolids } from '../edits/move.ts';
import { turnSolids } from '../edits/turn.ts';
import { groupUnits, regroup, ungroup } from '../groups/group-edits.ts';
import { unitsOf } from '../groups/units.ts';
import { History } from '../history.ts';
import { partId } from '../parts.ts';
import { readLevel } from '../read.ts';

export function opened(contents: object) {
  const read = readLevel(JSON.stringify({ format: 'formwork-level', version: 1, ...contents }));
  if (!read.ok) throw new Error(read.problem.cause);
  const { document } = read;
  return { document, history: new History(document, { capture: () => null, restore: () => undefined }) };
}

const BLOCK = { kind: 'block', size: [1, 1, 1] };

/** Groups `g0`…, nested as a tree, of solids `s0`…, with a cut solid, a marker and a placement `p` in `g0`. */
export const village = (groups: number, solidsEach: number) =>
  opened({
    groups: Array.from({ length: groups }, (_, at) => ({
      id: `g${at}`,
      parent: at > 1 ? `g${at >> 2}` : undefined,
    })),
    prefabs: [
      {
        id: 'post',
        solids: [
          { ...BLOCK, id: 'a', name: 'wall', cuts: [BLOCK] },
          { ...BLOCK, id: 'b' },
        ],
      },
      {
        id: 'gate',
        solids: [
          { id: 'post', kind: 'prefab', prefab: 'post' },
          { ...BLOCK, id: 'bar' },
        ],
      },
    ],
    markers: [{ id: 'start', kind: 'spawn', group: 'g0' }],
    solids: [
      { id: 'p', kind: 'prefab', prefab: 'gate', group: 'g0' },
      { ...BLOCK, id: 'cut', cuts: [{ ...BLOCK, name: 'wall', size: [0.5, 0.5, 2] }] },
      ...Array.from({ length: groups * solidsEach }, (_, at) => ({
        ...BLOCK,
        id: `s${at}`,
        name: at % 3 === 0 ? 'wall' : undefined,
        position: [2 * (at % 300), 0, 2 * Math.floor(at / 300)],
        group: `g${Math.floor(at / solidsEach)}`,
      })),
    ],
  });

const VERBS = [
  'group',
  'ungroup',
  'regroup',
  'copy',
  'move',
  'turn',
  'remove',
  'hide',
  'name',
  'part',
  'undo',
  'redo',
] as const;

export const arbitraryAction = fc.record({
  verb: fc.constantFrom(...VERBS),
  groups: fc.array(fc.nat(50), { maxLength: 2 }),
  records: fc.array(fc.nat(50), { maxLength: 3 }),
  target: fc.nat(50),
});

type Action = typeof arbitraryAction extends fc.Arbitrary<infer Value> ? Value : never;

/** As a drag that does something else first, which its last update must take back. */
export function applyAction(document: LevelDocument, history: History<null>, action: Action) {
  const { verb, target } = action;
  if (verb === 'undo' || verb === 'redo') return history[verb]();
  const [all, { groups }] = [document.records(), document.settings];
  const inGroups = action.groups.flatMap((at) =>
    document.groups.recordsIn(groups[at % groups.length]?.id ?? ''),
  );
  const records = [...new Set([...inGroups, ...action.records.flatMap((at) => all[at % all.length] ?? [])])];
  if (records.length === 0) return;
  const units = unitsOf(document.groups, records);
  const open = history.begin(verb);
  open.update((draft) => all.slice(target % 7, target).forEach(({ id }) => draft.remove(id)));
  try {
    open.update((draft) => {
      if (verb === 'group') groupUnits(draft, units, { pivot: ZERO, name: target % 2 ? 'wall' : undefined });
      else if (verb === 'ungroup') ungroup(draft, units.groups);
      else if (verb === 'regroup') regroup(draft, units, groups[target % (groups.length + 1)]?.id);
      else if (verb === 'copy') copySolids(draft, records, [0, 2, 0]);
      else if (verb === 'move') moveSolids(draft, records, [1, 0, 0]);
      else if (verb === 'turn') turnSolids(draft, records, { pivot: [1, 0, 2], axis: 1, degrees: 90 });
      else if (verb === 'part') draft.remove(partId(partId('p', 'post'), 'ab'[target % 2]));
      else if (verb === 'remove') for (const { id } of records) draft.remove(id);
      else
        for (const each of records)
          draft.put({ ...each, ...(verb === 'hide' ? { hidden: true } : { name: 'wall' }) });
    });
    open.commit();
  } catch (error) {
    if (!(error instanceof EditRefused)) throw error;
    open.cancel();
  }
}
