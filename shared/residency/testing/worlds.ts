import fc from 'fast-check';
import { LevelDocument } from '../../level/document.ts';
import { History } from '../../level/history.ts';
import { newSolid } from '../../level/new-solid.ts';
import type { Edit } from '../../level/draft.ts';
import type { Vec3 } from '../../math/vector.ts';
import { findKind, KINDS } from '../../solids/kinds.ts';
import { isNumeric, type Parameter } from '../../solids/parameter.ts';
import type { SizedSolid, Solid } from '../../solids/solid.ts';
import { inlineExecutor, type Executor } from '../../work/jobs.ts';
import { runNow } from '../../work/steps.ts';
import { World } from '../world.ts';

/** The box, less the corner that reaches to the middles of three edges. */
export const nickedBox = ([x, y, z]: Vec3) => [
  ...[-1, 1].flatMap((sign) => [
    [sign, 0, 0, x / 2],
    [0, sign, 0, y / 2],
    [0, 0, sign, z / 2],
  ]),
  [1 / x, 1 / y, 1 / z, 1],
];

/** A brush is given planes that fill the size, and keeps the size for tests to compare with. */
export function solid(id: string, kind: string, size: Vec3, fields: Partial<Solid> = {}) {
  const fitted: Vec3 = findKind(kind)?.sheet ? [size[0], 0, size[2]] : size;
  return newSolid(kind, { id, size: fitted, planes: nickedBox(size), ...fields }) as SizedSolid;
}

export function documentWith(solids: readonly Solid[]) {
  const document = new LevelDocument();
  for (const record of solids) document.load(record);
  return document;
}

export const historyOf = (document: LevelDocument) =>
  new History(document, { capture: () => undefined, restore: () => undefined });

export async function worldOf(solids: readonly Solid[] | LevelDocument, executor: Executor = inlineExecutor) {
  const world = new World(solids instanceof LevelDocument ? solids : documentWith(solids), executor);
  runNow(world.load());
  await world.settled();
  return world;
}

/** Spread evenly over the range, in millimetres, which fast-check's doubles are not. */
export const metres = (least: number, most: number) =>
  fc.noBias(fc.integer({ min: least * 1000, max: most * 1000 })).map((millimetres) => millimetres / 1000);

export const vectors = (least: number, most: number) =>
  fc.tuple(metres(least, most), metres(least, most), metres(least, most));

export const rotations = fc.oneof(fc.constant<Vec3>([0, 0, 0]), vectors(-180, 180));

/** Its default, or a value of the sort that a designer would try on a solid a few metres across. */
function valuesOf(parameter: Parameter): fc.Arbitrary<unknown> {
  if (!isNumeric(parameter)) return parameter.type === 'flag' ? fc.boolean() : fc.constant(parameter.default);
  const { type, min, max } = parameter;
  const others = {
    integer: () => fc.integer({ min, max: Math.min(max, 40) }),
    length: () => metres(0.1, 1.5),
    angle: () => metres(Math.max(min, -500), Math.min(max, 500)),
    number: () => metres(min, max),
  };
  return fc.oneof(fc.constant(parameter.default), { arbitrary: others[type](), weight: 2 });
}

export const solidsOfKind = (kind: string, spread = 20) =>
  fc
    .record({
      size: vectors(0.05, 9),
      position: vectors(-spread, spread),
      rotation: rotations,
      parameters: fc.record(
        Object.fromEntries(findKind(kind)!.parameters.map((each) => [each.key, valuesOf(each)])),
      ),
    })
    .map(({ size, parameters, ...place }) => solid('a', kind, size, { ...place, ...parameters }));

export const anySolid = fc.oneof(...KINDS.map(({ id }) => solidsOfKind(id)));

const someId = fc.integer({ min: 0, max: 24 }).map((number) => `s${number}`);

const anyStep = fc.oneof(
  fc.tuple(someId, anySolid).map(
    ([id, record]): Edit =>
      (draft) =>
        draft.put({ ...record, id }),
  ),
  someId.map(
    (id): Edit =>
      (draft) =>
        draft.remove(id),
  ),
  fc
    .tuple(
      someId,
      fc.oneof(fc.record({ position: vectors(-20, 20) }), fc.constant({ hidden: true as const })),
    )
    .map(([id, fields]): Edit => (draft) => {
      const record = draft.get(id);
      if (record) draft.put({ ...record, ...fields });
    }),
  fc.constantFrom('#102030', '#a0b0c0').map((color): Edit => (draft) => {
    draft.settings = { ...draft.settings, materials: [{ id: 'grey', color, detail: true, emissive: 0 }] };
  }),
);

/** Adds, replaces, moves, hides, removes or repaints a few solids at once. */
export const anyEdit = fc.array(anyStep, { minLength: 1, maxLength: 5 }).map(
  (steps): Edit =>
    (draft) =>
      steps.forEach((step) => step(draft)),
);
