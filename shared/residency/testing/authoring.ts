import fc from 'fast-check';
import type { Draft } from '../../level/draft.ts';
import { arraySolids } from '../../level/edits/array.ts';
import { asBrush, withCornersMoved } from '../../level/edits/brush.ts';
import { clipSolids, splitSolids } from '../../level/edits/clip.ts';
import { hollowSolid, isCarvable, subtractSolids } from '../../level/edits/cuts.ts';
import { mirrorSolids, mirrorThrough } from '../../level/edits/mirror.ts';
import { copySolids, moveSolids } from '../../level/edits/move.ts';
import { withFacePainted } from '../../level/edits/paint.ts';
import { placeSolid } from '../../level/edits/place.ts';
import { makePrefab, unpack } from '../../level/edits/prefab-edits.ts';
import { extrudeSides, pushSides } from '../../level/edits/resize.ts';
import { tidy } from '../../level/edits/tidy.ts';
import { turnSolids } from '../../level/edits/turn.ts';
import { groupUnits, ungroup } from '../../level/groups/group-edits.ts';
import { groupKey } from '../../level/groups/group-key.ts';
import { unitsOf } from '../../level/groups/units.ts';
import { outermostId } from '../../level/parts.ts';
import { changeKeys, withKeys } from '../../level/timeline/key-edits.ts';
import { findProperty, GROUP_AT_REST, isFound } from '../../level/timeline/property-path.ts';
import { EASINGS } from '../../level/timeline/timeline.ts';
import { basisFromRotation } from '../../math/rotation.ts';
import { add, AXES, dot, normalise, scale, type Axis, type Vec3 } from '../../math/vector.ts';
import { convexBodyOf } from '../../solids/convex-form.ts';
import { findKind, hasSurface, KINDS } from '../../solids/kinds.ts';
import { isPlacement } from '../../solids/prefab.ts';
import type { Solid } from '../../solids/solid.ts';
import type { World } from '../world.ts';

/** What an edit is made with. Coarse numbers put faces flush with each other, which is the hard case. */
export interface Choices {
  readonly kind: string;
  readonly vector: Vec3;
  readonly size: Vec3;
  readonly axis: Axis;
  readonly degrees: number;
}

const halves = (min: number, max: number) => {
  const half = fc.noBias(fc.integer({ min: 2 * min, max: 2 * max })).map((steps) => steps / 2);
  return fc.tuple(half, half, half);
};

export const anyChoices: fc.Arbitrary<Choices> = fc.noBias(
  fc.record({
    kind: fc.constantFrom(...KINDS.map(({ id }) => id)),
    vector: halves(-1.5, 1.5),
    size: halves(0.5, 3),
    axis: fc.constantFrom(...AXES),
    degrees: fc.constantFrom(0, 90, -90, 180, 15, 37.5),
  }),
);

interface Setting extends Choices {
  readonly draft: Draft;
  readonly world: World;
  /** At least one. */
  readonly chosen: readonly Solid[];
}

const sidesOf = ({ world, chosen, axis, degrees }: Setting) =>
  chosen
    .filter(hasSurface)
    .map((solid) => ({
      solid,
      box: world.boxOf(solid),
      axis,
      sign: degrees < 90 ? (1 as const) : (-1 as const),
    }))
    .filter(({ box }) => box.halfSize[axis] > 0);

function planeOf({ world, chosen, vector }: Setting) {
  const normal = normalise(vector.some(Boolean) ? vector : [0, 1, 0]);
  return { normal, offset: dot(normal, world.boxOf(chosen[0]).centre) };
}

/** Every sort of edit that a designer can make, by name. */
export const AUTHORING: Readonly<Record<string, (setting: Setting) => unknown>> = {
  place({ draft, kind, vector, size, degrees }) {
    const box = { centre: vector, basis: basisFromRotation([0, degrees, 0]), halfSize: scale(size, 0.5) };
    const solid = draft.get(placeSolid(draft, kind, 'grey', box))!;
    if ('sides' in solid) draft.put({ ...solid, sides: 7 });
  },
  move: ({ draft, chosen, vector }) => moveSolids(draft, chosen, add(vector, [0.1, 0, 0])),
  copy: ({ draft, chosen, vector }) => copySolids(draft, chosen, vector),
  turn: ({ draft, chosen, vector, axis, degrees }) =>
    turnSolids(draft, chosen, { pivot: vector, axis, degrees }),
  resize: (setting) => pushSides(setting.draft, sidesOf(setting), setting.vector[0]),
  extrude: (setting) => extrudeSides(setting.draft, sidesOf(setting), setting.size[0]),
  mirror({ draft, world, chosen, axis }) {
    const boxOf = (record: Solid) => world.boxOf(record);
    mirrorSolids(draft, chosen, mirrorThrough(chosen, axis, boxOf), boxOf);
  },
  row: ({ draft, chosen, vector }) =>
    arraySolids(draft, chosen, { layout: 'linear', count: 3, offset: vector }),
  ring: ({ draft, chosen, vector, axis }) =>
    arraySolids(draft, chosen, { layout: 'radial', count: 3, axis, centre: vector, sweep: 360, rise: 0.1 }),
  subtract({ draft, world, chosen }) {
    const others = world.document.solids().filter((solid) => !chosen.includes(solid));
    const cutters = chosen.filter((solid) => isCarvable(solid) && solid.owner === undefined);
    subtractSolids(draft, cutters, () => others.slice(0, 3));
  },
  hollow: ({ draft, chosen }) =>
    chosen.filter(isCarvable).forEach((solid) => hollowSolid(draft, solid, 0.25)),
  clip: (setting) => clipSolids(setting.draft, setting.chosen.filter(isCarvable), planeOf(setting)),
  split: (setting) => splitSolids(setting.draft, setting.chosen.filter(isCarvable), planeOf(setting)),
  convert: ({ draft, chosen }) => chosen.filter(isCarvable).forEach((solid) => draft.put(asBrush(solid))),
  reshape({ draft, chosen, axis, vector }) {
    for (const solid of chosen.filter(convexBodyOf))
      draft.put(withCornersMoved(solid, new Set([axis]), vector));
  },
  paint({ draft, chosen, axis }) {
    for (const solid of chosen.filter(hasSurface)) {
      const face = findKind(solid.kind)?.faces[axis];
      draft.put(face ? withFacePainted(solid, face, 'sand') : { ...solid, material: 'sand' });
    }
  },
  hide: ({ draft, chosen }) => chosen.forEach((solid) => draft.put({ ...solid, hidden: true })),
  group({ draft, chosen, vector }) {
    const units = unitsOf(
      draft.startGroups,
      chosen.filter(({ owner }) => owner === undefined),
    );
    if (units.groups.length + units.loose.length > 0) groupUnits(draft, units, { pivot: vector });
  },
  ungroup({ draft, world, chosen: [{ group }] }) {
    if (group) ungroup(draft, unitsOf(draft.startGroups, world.document.groups.recordsIn(group)).groups);
  },
  prefab: ({ draft, chosen, vector }) => makePrefab(draft, chosen, { name: 'Part', origin: vector }),
  unpack: ({ draft, chosen }) => chosen.filter(isPlacement).forEach((placement) => unpack(draft, placement)),
  animate({ draft, chosen, vector, size, axis, degrees }) {
    const { id, group } = draft.get(outermostId(chosen[0].id))!;
    const [target, rest] = group && degrees < 0 ? [groupKey(group), GROUP_AT_REST] : [id, draft.get(id)!];
    const properties = [
      'position',
      'rotation',
      'size',
      'cuts.0.position',
      'cuts.1.size',
      'clips.0',
      'planes.1',
    ]
      .map((list) => `${list}.${axis}`)
      .filter((property) => isFound(findProperty(rest, property)));
    for (const property of properties)
      changeKeys(draft, { target, property }, (keys, atRest) =>
        withKeys(keys, [[size[0], tidy(atRest + Math.abs(vector[0]) / 4), EASINGS[axis]]]),
      );
  },
  key({ draft, chosen, vector, size }) {
    draft.animation.playhead = size[1];
    moveSolids(draft, chosen, vector);
  },
  delete: ({ draft, chosen }) => chosen.forEach(({ id }) => draft.remove(id)),
};
