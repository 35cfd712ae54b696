import { describe, expect, test } from 'vitest';
import { historyOf } from '../../residency/testing/worlds.ts';
import { formBoxOf } from '../../solids/kinds.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Terrain } from '../../solids/terrain.ts';
import type { Draft } from '../draft.ts';
import { arraySolids } from '../edits/array.ts';
import { asBrush } from '../edits/brush.ts';
import { withoutClip } from '../edits/clip.ts';
import { subtractSolids } from '../edits/cuts.ts';
import { mirrorSolids } from '../edits/mirror.ts';
import { copySolids, moveSolids } from '../edits/move.ts';
import { makePrefab } from '../edits/prefab-edits.ts';
import { reviseTerrain } from '../edits/terrain.ts';
import { turnSolids } from '../edits/turn.ts';
import { extractWithTracks } from '../extract.ts';
import { ungroup } from '../groups/group-edits.ts';
import { unitsOf } from '../groups/units.ts';
import { mergeLevel } from '../merge.ts';
import { partId } from '../parts.ts';
import { documentOf } from '../testing/level-text.ts';
import { describeConflict } from '../three-way/conflict.ts';
import { mergeVersions } from '../three-way/merge-versions.ts';
import { writeLevel } from '../write.ts';
import { changeKeys, withValueAt } from './key-edits.ts';
import { poseForKeying } from './keying.ts';

type Edit = (draft: Draft, get: (id: string) => Solid) => unknown;

const track = (solid: string, property: string, from: number, to: number) => ({
  ...(solid === 'door' ? { group: solid } : { solid }),
  property,
  keys: [
    [0, from],
    [4, to],
  ],
});
const hole = (x: number) => ({ kind: 'block', position: [x, 0, 0], size: [1, 1, 2] });

// prettier-ignore
const TEXT = JSON.stringify({
  format: 'formwork-level', version: 1,
  groups: [{ id: 'door', pivot: [0, 0, 9] }],
  solids: [
    { id: 'cart', kind: 'block', position: [2, 0, 0], size: [1, 1, 1] },
    { id: 'leaf', kind: 'block', position: [1, 0, 9], size: [2, 2, 1], group: 'door' },
    { id: 'wall', kind: 'block', size: [8, 3, 1], cuts: [hole(-2), hole(2)], clips: [[1, 0, 0, 3.9], [0, 1, 0, 1]] },
    { id: 'sea', kind: 'terrain', size: [9, 0, 9], bands: [{ type: 'fbm' }, { type: 'dunes' }] },
  ],
  timeline: { tracks: [
    track('cart', 'position.0', 2, 6), track('cart', 'size.1', 1, 3), track('door', 'rotation.1', 0, 90),
    track('wall', 'cuts.1.position.0', 2, 3), track('wall', 'clips.1.3', 1, 0), track('sea', 'bands.1.amplitude', 1, 2),
  ] },
});

const linesOf = (text: string) =>
  documentOf(text).settings.timeline.tracks.map(
    ({ solid, group, property, keys }) =>
      `${solid ?? group} ${property} ${keys.map((key) => key.join(':')).join(' ')}`,
  );

/** The tracks that went and came, by way of the saved text. */
function after(edit: Edit) {
  const document = documentOf(TEXT);
  let remarks: string[] = [];
  historyOf(document).transact('Edit', (draft) => {
    edit(draft, (id) => draft.get(id)!);
    ({ remarks } = draft);
  });
  const [old, now] = [linesOf(TEXT), linesOf(writeLevel(document))];
  const gone = old.filter((line) => !now.includes(line)).map((line) => line.split(' ', 2).join(' '));
  return { document, gone, come: now.filter((line) => !old.includes(line)), told: remarks.join() };
}

const CART = ['cart position.0', 'cart size.1'];

// prettier-ignore
test.each<[string, Edit, string[], string[], RegExp?]>([
  ['deleting a solid', (draft) => draft.remove('cart'), CART, []],
  ['deleting a group', (draft) => draft.remove('leaf'), ['door rotation.1'], []],
  ['moving', (draft, get) => moveSolids(draft, [get('cart')], [1, 1, 0]), [CART[0]], ['cart position.0 0:3 4:7']],
  ['duplicating', (draft, get) => copySolids(draft, [get('cart'), get('leaf')], [10, 0, 0]), [],
    ['group-2 rotation.1 0:0 4:90', 'block-5 position.0 0:12 4:16', 'block-5 size.1 0:1 4:3']],
  ['copying a copy', (draft, get) => copySolids(draft, copySolids(draft, [get('cart')], [10, 0, 0]).map(get), [10, 0, 0]), [],
    ['block-5 position.0 0:12 4:16', 'block-5 size.1 0:1 4:3', 'block-6 position.0 0:22 4:26', 'block-6 size.1 0:1 4:3']],
  ['pasting', (draft, get) => mergeLevel(draft, extractWithTracks(draft.settings, [get('cart'), get('leaf')]), { offset: [-2, 0, 0] }), [],
    ['door-2 rotation.1 0:0 4:90', 'block-5 position.0 0:0 4:4', 'block-5 size.1 0:1 4:3']],
  ['a radial array', (draft, get) => arraySolids(draft, [get('cart')], { layout: 'radial', count: 2, axis: 1, centre: [0, 0, 0], sweep: 90, rise: 0 }), [],
    ['block-5 position.2 0:-2 4:-6', 'block-5 size.1 0:1 4:3']],
  ['tipping a group', (draft, get) => turnSolids(draft, [get('leaf')], { pivot: [0, 0, 0], axis: 2, degrees: 90 }), ['door rotation.1'], ['door rotation.0 0:0 4:-90']],
  ['mirroring', (draft, get) => mirrorSolids(draft, ['cart', 'leaf', 'wall'].map(get), { axis: 0, at: 0 }, formBoxOf),
    [CART[0], 'door rotation.1', 'wall cuts.1.position.0'],
    ['cart position.0 0:-2 4:-6', 'door rotation.1 0:0 4:-90', 'wall cuts.1.position.0 0:-2 4:-3']],
  ['deleting an earlier cut', (draft) => draft.remove(partId('wall', '#1')), ['wall cuts.1.position.0'], ['wall cuts.#2.position.0 0:2 4:3']],
  ['deleting its cut', (draft) => draft.remove(partId('wall', '#2')), ['wall cuts.1.position.0'], [], /no longer/],
  ['duplicating a cut', (draft, get) => copySolids(draft, [get(partId('wall', '#2'))], [-2, 0, 0]), [], ['wall cuts.block-1.position.0 0:0 4:1']],
  ['deleting an earlier clip', (draft, get) => draft.put(withoutClip(get('wall'), 0)), ['wall clips.1.3'], ['wall clips.0.3 0:1 4:0']],
  ['reordering bands', (draft, get) => reviseTerrain(draft, get('sea') as Terrain, { bands: (get('sea') as Terrain).bands.toReversed() }),
    ['sea bands.1.amplitude'], ['sea bands.0.amplitude 0:1 4:2']],
  ['converting', (draft, get) => draft.put(asBrush(get('cart'))), [CART[1]], [], /"size.1" of "cart" was removed/],
  ['another kind', (draft, get) => draft.put({ ...get('cart'), kind: 'plane', size: [1, 0, 1] }), [CART[1]], [], /"size.1"/],
  ['ungrouping', (draft, get) => ungroup(draft, unitsOf(draft.startGroups, [get('leaf')]).groups), ['door rotation.1'], [], /group is gone/],
  ['making a prefab', (draft, get) => makePrefab(draft, [get('cart')], { name: 'Cart', origin: [0, 0, 0] }), CART, [], /and 1 more.*prefab/],
  ['subtracting', (draft, get) => subtractSolids(draft, [{ ...get('cart'), position: [0, 0, 0] }], () => [get('wall')]), CART, [], /now a cut/],
])('%s keeps tracks right', (_, edit, gone, come, told = /^$/) => {
  expect(after(edit)).toMatchObject({ gone, come, told: expect.stringMatching(told) });
});

describe('at the playhead', () => {
  test('a drag keys what is animated, and moves the rest', () => {
    const { come, document } = after((draft, get) => {
      draft.animation.playhead = 2;
      moveSolids(draft, [get('cart')], [1, 5, 0]);
      turnSolids(draft, [get('leaf')], { pivot: [0, 0, 9], axis: 1, degrees: 15 });
    });
    expect(come).toEqual(['cart position.0 0:2 2:5 4:6', 'door rotation.1 0:0 2:60 4:90']);
    expect(['cart', 'leaf'].map((id) => document.get(id)!.position)).toEqual([
      [2, 5, 0],
      [1, 0, 9],
    ]);
  });

  test('a typed value is the key, even if it is the value at rest', () => {
    const { come, document } = after((draft, get) => {
      poseForKeying(draft, ['cart'], 2);
      draft.put({ ...get('cart'), size: [1, 1, 1] });
    });
    expect(come).toEqual(['cart size.1 0:1 2:1 4:3']);
    expect(document.get('cart')).toEqual(documentOf(TEXT).get('cart'));
  });

  test('a key that makes an invalid solid is refused', () => {
    const channel = { target: 'cart', property: 'size.1' };
    expect(() => after((draft) => changeKeys(draft, channel, (keys) => withValueAt(keys, 1, -3)))).toThrow(
      /track "size.1" of solid "cart", at 1 s.*not -3/,
    );
  });
});

describe('a three-way merge', () => {
  function merge(ours: Edit, theirs: Edit) {
    const [base, our, their] = [() => undefined, ours, theirs].map((edit) => {
      const { document } = after(edit);
      return { settings: document.settings, records: document.records() };
    });
    const merged = mergeVersions({ base, ours: our, theirs: their });
    if (!merged.ok) throw new Error(merged.problem.cause);
    const come = linesOf(merged.text).filter((line) => !linesOf(TEXT).includes(line));
    return { come, conflicts: merged.conflicts.map(describeConflict) };
  }
  const key =
    (property: string, value: number): Edit =>
    (draft) =>
      changeKeys(draft, { target: 'cart', property }, (keys) => withValueAt(keys, 4, value));
  const copy =
    (x: number): Edit =>
    (draft, get) =>
      copySolids(draft, [get('cart')], [x, 0, 0]);

  test('goes by target and property', () => {
    expect(merge(key('position.0', 9), key('size.1', 5))).toEqual({
      come: ['cart position.0 0:2 4:9', 'cart size.1 0:1 4:5'],
      conflicts: [],
    });
  });

  test('follows a solid that was renamed or moved', () => {
    const { come, conflicts } = merge(copy(10), copy(20));
    expect(conflicts).toEqual([]);
    expect(come).toEqual(
      expect.arrayContaining(['block-5 position.0 0:12 4:16', 'block-6 position.0 0:22 4:26']),
    );
    expect(merge((draft, get) => moveSolids(draft, [get('cart')], [1, 0, 0]), key('position.0', 9))).toEqual({
      come: ['cart position.0 0:3 4:10'],
      conflicts: [],
    });
  });

  test('keeps the keys that cannot take effect in a note', () => {
    expect(merge(key('size.1', 4), key('size.1', 5)).conflicts).toEqual([
      expect.stringContaining('theirs [[0,1],[4,5]]'),
    ]);
    expect(merge((draft) => draft.remove('cart'), key('size.1', 5)).conflicts).toEqual([
      expect.stringContaining('had the keys [[0,1],[4,5]]'),
    ]);
  });
});
