import fc from 'fast-check';
import type { LevelDocument } from '../../level/document.ts';
import { EditRefused } from '../../level/edits/limits.ts';
import type { History } from '../../level/history.ts';
import { cutsOf } from '../../level/parts.ts';
import type { Solid } from '../../solids/solid.ts';
import type { World } from '../world.ts';
import { anyChoices, AUTHORING, type Choices } from './authoring.ts';

// prettier-ignore
export const START = JSON.stringify({
  format: 'formwork-level',
  version: 1,
  groups: [{ id: 'house', pivot: [0, 0, 0] }],
  prefabs: [{ id: 'post', solids: [{ id: 'shaft', kind: 'block', position: [0, 1, 0], size: [0.5, 2, 0.5] }] }],
  solids: [
    { id: 'wall', kind: 'block', size: [4, 3, 0.5], group: 'house', cuts: [{ id: 'door', kind: 'block', position: [0, -0.5, 0], size: [1, 2, 0.5] }] },
    { id: 'ramp', kind: 'ramp', position: [1, 0, 0], size: [1, 1, 2], group: 'house' },
    { id: 'post-1', kind: 'prefab', prefab: 'post', position: [-1, 0, 0] },
    { id: 'post-2', kind: 'prefab', prefab: 'post', position: [-1, 0, 2], rotation: [0, 30, 0] },
  ],
  markers: [{ id: 'start', kind: 'spawn', position: [0, 0, 2] }],
  timeline: { tracks: [
    { solid: 'wall', property: 'cuts.0.position.0', keys: [[0, 0], [2, 1]] },
    { solid: 'wall', property: 'size.1', keys: [[0, 3, 'ease'], [2, 4]] },
    { solid: 'ramp', property: 'position.0', keys: [[0, 1, 'step'], [1, 3]] },
    { solid: 'post-2', property: 'rotation.1', keys: [[0, 30], [3, 400]] },
    { group: 'house', property: 'position.2', keys: [[0, 0], [4, -2]] },
  ] },
});

/** As the editor selects: a few records, cuts or parts of a placement, all kept in the same place. */
export function chosenIn(document: LevelDocument, picks: readonly number[]): Solid[] {
  const rows = Array.from({ length: document.slotCount }, (_, slot) => document.at(slot) ?? []).flat();
  const all = [...rows, ...rows.flatMap(cutsOf)];
  const picked = [...new Set(picks.map((pick) => all[pick % all.length]))];
  return all.length === 0 ? [] : picked.filter(({ owner }) => owner === picked[0].owner);
}

interface Step {
  readonly name: string;
  readonly picks: readonly number[];
  readonly choices: Choices;
}

/** An edit may be refused, but may not fail in any other way. */
export function make(world: World, history: History<undefined>, { name, picks, choices }: Step) {
  const chosen = chosenIn(world.document, picks);
  try {
    if (name === 'undo') history.undo();
    else if (chosen.length > 0)
      history.transact(name, (draft) => void AUTHORING[name]({ ...choices, draft, world, chosen }));
  } catch (error) {
    if (!(error instanceof EditRefused)) throw error;
  }
}

export const anyStep = fc.record({
  name: fc.noBias(fc.constantFrom(...Object.keys(AUTHORING), 'place', 'place', 'subtract', 'undo')),
  picks: fc.array(fc.noBias(fc.nat(99)), { minLength: 1, maxLength: 3 }),
  choices: anyChoices,
});
