import { expect, test } from 'vitest';
import { boundsOfBox, cornersOf } from '../../math/bounds.ts';
import { documentWith, historyOf, solid } from '../../residency/testing/worlds.ts';
import { formBoxOf } from '../../solids/kinds.ts';
import { localPoint } from '../../solids/solid.ts';
import type { Terrain } from '../../solids/terrain.ts';
import { fieldOf } from '../../terrain/field.ts';
import { newBand } from '../format/terrain.ts';
import { newSolid } from '../new-solid.ts';
import { mirrorSolids } from './mirror.ts';
import { addBand, padUnder, reviseBand } from './terrain.ts';

const LAND = newSolid('terrain', {
  id: 'land',
  position: [100, 7, -40],
  rotation: [0, 25, 0],
  size: [400, 0, 400],
  bands: [newBand({ id: 'hills', type: 'fbm', frequency: 0.05 })],
}) as Terrain;
const HALL = solid('hall', 'block', [40, 6, 5], { position: [130, 12, -10], rotation: [0, -35, 0] });

test.each([undefined, 0, 2] as const)('a turned hall stands on its pad, mirrored along axis %s', (axis) => {
  const document = documentWith([LAND, HALL]);
  historyOf(document).transact('Level', (draft) => {
    addBand(draft, LAND, padUnder(LAND, [formBoxOf(HALL)]));
    if (axis !== undefined) mirrorSolids(draft, [draft.get('land')!, HALL], { axis, at: 3 }, formBoxOf);
  });
  const [land, box] = [document.get('land') as Terrain, formBoxOf(document.get('hall')!)];
  expect(land.bands[1]).toMatchObject({ width: 42, length: 7 });
  for (const corner of cornersOf(box)) {
    const [x, , z] = localPoint(land, corner);
    expect(land.position[1] + fieldOf(land, 'ground').height(x, z)).toBeCloseTo(boundsOfBox(box).min[1], 5);
  }
});

test('a band that passes a limit is refused by name', () => {
  const history = historyOf(documentWith([LAND]));
  const edit = () => history.transact('Change', (draft) => reviseBand(draft, LAND, 0, { octaves: 24 }));
  expect(edit).toThrow(/"hills".*finer than/);
});
