import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, AXES, normalise, perAxis, scale, subtract, type Axis, type Vec3 } from '../../math/vector.ts';
import {
  documentWith,
  historyOf,
  solid,
  solidsOfKind,
  vectors,
  worldOf,
} from '../../residency/testing/worlds.ts';
import { raycastSolid } from '../../solids/analytic.ts';
import { KINDS } from '../../solids/kinds.ts';
import type { SizedSolid, Solid } from '../../solids/solid.ts';
import { writeLevel } from '../write.ts';
import { asBrush } from './brush.ts';
import { mirrorSolids, mirrorThrough } from './mirror.ts';

const world = await worldOf([]);
const boxOf = (record: Solid) => world.boxOf(record);

function mirroredOf(record: Solid, axis: Axis) {
  const document = documentWith([record]);
  const mirror = mirrorThrough([record], axis, boxOf);
  historyOf(document).transact('Mirror', (draft) => mirrorSolids(draft, [record], mirror, boxOf));
  return { after: document.get(record.id)!, at: mirror.at };
}

const textOf = (record: Solid) => writeLevel(documentWith([record]));

const carved = (record: SizedSolid): Solid => ({
  ...record,
  clips: [[1, 2, 3, record.size[0]]],
  cuts: [
    { kind: 'block', position: scale(record.size, -0.3), rotation: [0, 0, 0], size: scale(record.size, 0.5) },
    { kind: 'ramp', position: scale(record.size, 0.25), rotation: [0, 20, 0], size: scale(record.size, 0.5) },
  ],
});

const SORTS = [
  ...KINDS.map(({ id }) => [id, solidsOfKind(id)] as const),
  ['brush', solidsOfKind('ramp').map((ramp) => asBrush({ ...ramp, clips: [[1, 0, 1, 0.01]] }))],
  ['curved stair', solidsOfKind('stairs').map((stairs) => ({ ...stairs, turn: 120 }))],
  ['roofless room', solidsOfKind('room').map((room) => ({ ...room, ceiling: false }))],
  ['cut and clipped wedge', solidsOfKind('wedge').map(carved)],
  ['cut and clipped block', solidsOfKind('block').map(carved)],
] as const;

test.each(SORTS)(
  'a mirrored %s meets mirrored rays on faces with the same settings, and mirrors back',
  (_, records) => {
    fc.assert(
      fc.property(
        records as fc.Arbitrary<Solid>,
        fc.constantFrom(...AXES),
        fc.array(vectors(-9, 9), { minLength: 8 }),
        (bare, axis, eyes) => {
          const rays = eyes.map((eye) => {
            const origin = add(bare.position, scale(normalise(add(eye, [0.0123, 0.0341, 0.0217])), 20));
            return {
              origin,
              direction: normalise(subtract(add(bare.position, [0.003, 0.002, 0.001]), origin)),
            };
          });
          const hits = rays.map((ray) => raycastSolid(bare as SizedSolid, ray));
          const faces = Object.fromEntries(
            hits.flatMap((hit) => (hit ? [[hit.face, { material: hit.face }]] : [])),
          );
          const { after, at } = mirroredOf({ ...bare, faces }, axis);
          const flipped = (vector: Vec3, about: number) =>
            perAxis((each) => (each === axis ? 2 * about - vector[each] : vector[each]));
          rays.forEach(({ origin, direction }, index) => {
            const hit = raycastSolid(after as SizedSolid, {
              origin: flipped(origin, at),
              direction: flipped(direction, 0),
            });
            expect(hit?.distance ?? 0).toBeCloseTo(hits[index]?.distance ?? 0, 4);
            expect(hit && after.faces![hit.face]?.material).toBe(hits[index]?.face);
          });
          expect(textOf(mirroredOf(after, axis).after)).toBe(textOf({ ...bare, faces }));
        },
      ),
      { seed: 9, numRuns: 30 },
    );
  },
);

test.each([
  ['block', [0, 0, 0], 2, [0, 0, 0]],
  ['block', [0, 30, 0], 0, [0, -30, 0]],
  ['ramp', [0, 0, 0], 2, [0, 180, 0]],
  ['ramp', [0, 90, 0], 0, [0, -90, 0]],
  ['ramp', [0, 270, 0], 2, [0, 270, 0]],
  ['ramp', [0, 0, 0], 1, [0, 0, 180]],
] as const)(
  'a %s turned by %j and mirrored along axis %i is turned by %j',
  (kind, rotation, axis, turned) => {
    const before = solid('a', kind, [1, 2, 3], { rotation, position: [0.1, 0.2, 0.3] });
    expect(mirroredOf(before, axis).after).toEqual({ ...before, rotation: turned });
  },
);
