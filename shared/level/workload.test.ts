import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planeCountOf } from '../carving/limits.ts';
import { piecesOf } from '../carving/pieces-of.ts';
import { surfaceOf } from '../carving/surface-of.ts';
import { cross, dot, vectorAt } from '../math/vector.ts';
import { anySolid, documentWith, historyOf, solid } from '../residency/testing/worlds.ts';
import { subtractSolids } from './edits/cuts.ts';
import { EditRefused } from './edits/limits.ts';
import { documentOf, levelText } from './testing/level-text.ts';

test('no kind has more planes than it counts', () => {
  fc.assert(
    fc.property(anySolid, (each) => planeCountOf(each) >= piecesOf(each).flat().length),
    { seed: 1 },
  );
});

test('an edit may make 1,000 steps, and is refused at 1,001', () => {
  const flight = solid('flight', 'stairs', [1, 2, 1]);
  const document = documentWith([flight]);
  const raise = (metres: number): void =>
    historyOf(document).transact('Resize', (draft) => draft.put({ ...flight, size: [1, metres, 1] }));
  raise(200);
  expect(() => raise(200.2)).toThrow(EditRefused);
  expect(piecesOf(document.get('flight')!)).toHaveLength(1000);
});

test('Subtract refuses a cutter with too many faces', () => {
  const [wall, ball] = [
    solid('wall', 'block', [4, 4, 1]),
    solid('ball', 'sphere', [2, 2, 2], { sides: 256 }),
  ];
  const history = historyOf(documentWith([wall, ball]));
  expect(() =>
    history.transact('Subtract', (draft) => void subtractSolids(draft, [ball], () => [wall])),
  ).toThrow('32,774 faces');
});

test('a wall with the most windows allowed is carved exactly, within the tries allowed', () => {
  const cuts = Array.from({ length: 1000 }, (_, at) => ({
    kind: 'block',
    size: [1, 1, 1],
    position: [2 * (at % 40) - 39, 2 * Math.floor(at / 40) - 24, 0],
  }));
  const wall = documentOf(
    levelText(JSON.stringify({ id: 'wall', kind: 'block', size: [82, 52, 0.25], cuts })),
  );
  const { positions, indices } = surfaceOf(wall.get('wall')!);
  let volume = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => vectorAt(positions, 3 * indices[at + corner]));
    volume += dot(a, cross(b, c)) / 6;
  }
  expect(volume).toBeCloseTo((82 * 52 - 1000) * 0.25, 6);
  // Euler: 8 corners for the wall and for each window, and a handle for each window.
  expect(indices.length / 3).toBe(2 * 8008 - 4 + 4 * 1000);
});
