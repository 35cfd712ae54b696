import { piecesOf } from '../../shared/carving/pieces-of.ts';
import { middleOf, normalOf } from '../../shared/level/edits/resize.ts';
import { expand } from '../../shared/level/parts.ts';
import { boundsOfBox, centreOf, sizeOf, type Bounds } from '../../shared/math/bounds.ts';
import { travelToTouch } from '../../shared/math/convex-gap.ts';
import type { Plane } from '../../shared/math/plane.ts';
import { enterConvex, type Ray } from '../../shared/math/ray.ts';
import { basisFromRotation, rotate } from '../../shared/math/rotation.ts';
import { itemsWhere } from '../../shared/math/tree-queries.ts';
import { dot } from '../../shared/math/vector.ts';
import { pick } from '../../shared/residency/pick.ts';
import type { World } from '../../shared/residency/world.ts';
import { findKind } from '../../shared/solids/kinds.ts';
import { isMesh } from '../../shared/solids/mesh.ts';
import { isPlacement } from '../../shared/solids/prefab.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { isTerrain } from '../../shared/solids/terrain.ts';
import { raycastTerrain } from '../../shared/terrain/trace.ts';
import { sidesOf } from './box-marks.ts';
import { UP } from './ground.ts';

/** Solids that only touch side by side do not hold each other up. */
const INSET_METRES = 1e-7;
/** Positions are stored to a millionth, so turned walls that touch may overlap by a few. */
const TOUCH_METRES = 4e-6;

type Piece = readonly Plane[];

const GROUND: Piece = [{ normal: UP, offset: 0 }];

/**
 * How far these records fall, as one, before they rest on another, or on the ground if there is none under
 * them. It is negative if they must rise: one that has sunk less than half its height climbs out, and
 * one with nothing under it climbs out of a terrain from any depth.
 */
export function fallOf(world: World, records: readonly Solid[]): number {
  const { document } = world;
  const solids = records
    .flatMap((record) => (isPlacement(record) ? expand(record, document.settings.prefabs) : record))
    .filter((solid) => !isPlacement(solid));
  // A cut falls through the solid that it is in.
  const passed = new Set(solids.flatMap(({ id, owner }) => (owner === undefined ? id : [id, owner])));
  const isAlone = passed.size >= document.size && document.solids().every(({ id }) => passed.has(id));
  let fall = Infinity;
  let toGround = Infinity;
  for (const solid of solids) {
    const bounds = boundsOfBox(world.boxOf(solid));
    if (bounds.min[1] < toGround) {
      for (const piece of piecesInWorld(world, solid))
        toGround = Math.min(toGround, travelToTouch(piece, GROUND, -1));
    }
    const isInTheWay = (other: Bounds): boolean =>
      isUnder(other, bounds) && bounds.min[1] - other.max[1] < fall;
    for (const slot of isAlone ? [] : itemsWhere(world.tree, isInTheWay)) {
      const support = document.at(slot)!;
      if (passed.has(support.id) || !isInTheWay(world.boundsAt(slot))) continue;
      const gap =
        isMesh(support) || isTerrain(support)
          ? soundedGap(world, solid, support)
          : gapBetween(world, solid, support);
      if (gap >= -sizeOf(bounds)[1] / 2 - TOUCH_METRES) fall = Math.min(fall, gap);
    }
  }
  if (fall === Infinity && !isAlone) fall = climbOutOfTerrain(world, solids, passed);
  return [fall, toGround].find(Number.isFinite) ?? 0;
}

function climbOutOfTerrain(world: World, solids: readonly Solid[], passed: ReadonlySet<string>): number {
  let gap = Infinity;
  for (const solid of solids) {
    const { min, max } = boundsOfBox(world.boxOf(solid));
    const column: Bounds = { min, max: [max[0], Infinity, max[2]] };
    for (const slot of itemsWhere(world.tree, (other) => isUnder(other, column))) {
      const above = world.document.at(slot)!;
      if (isTerrain(above) && !passed.has(above.id)) gap = Math.min(gap, soundedGap(world, solid, above));
    }
  }
  return gap;
}

const isUnder = (below: Bounds, above: Bounds): boolean =>
  below.min[1] <= above.max[1] &&
  [0, 2].every((axis) => below.min[axis] < above.max[axis] && below.max[axis] > above.min[axis]);

/** A model or a marker falls as its box. */
function piecesInWorld(world: World, solid: Solid): Piece[] {
  if (!findKind(solid.kind)) {
    const sides = sidesOf(world.boxOf(solid));
    return [sides.map((side) => ({ normal: normalOf(side), offset: dot(normalOf(side), middleOf(side)) }))];
  }
  const basis = basisFromRotation(solid.rotation);
  return piecesOf(solid).map((piece) =>
    piece.map((plane) => {
      const normal = rotate(basis, plane.normal);
      return { normal, offset: plane.offset + dot(normal, solid.position) };
    }),
  );
}

/** Drawn in sideways, by too little to change the height of a slope. */
const inset = (piece: Piece): Piece =>
  piece.map(({ normal, offset }) => {
    const sideways = Math.hypot(normal[0], normal[2]);
    return { normal, offset: offset - (sideways > 1 - 1e-12 ? TOUCH_METRES : sideways * INSET_METRES) };
  });

/** Over all pairs of pieces but those in which the support's is wholly above, as a ceiling is. */
function gapBetween(world: World, solid: Solid, support: Solid): number {
  const below = piecesInWorld(world, support).map(inset);
  let gap = Infinity;
  for (const piece of piecesInWorld(world, solid)) {
    for (const other of below) {
      const down = travelToTouch(piece, other, -1);
      if (down < gap && (down >= -TOUCH_METRES || travelToTouch(piece, other, 1) < -TOUCH_METRES)) gap = down;
    }
  }
  return gap;
}

/** A model or a terrain has no pieces, so it is sounded at the edges and middles of the overlap. */
function soundedGap(world: World, solid: Solid, support: Solid): number {
  const pieces = piecesInWorld(world, solid);
  const [above, below] = [solid, support].map((each) => boundsOfBox(world.boxOf(each)));
  const [xs, zs] = [0, 2].map((axis) => {
    const low = Math.max(above.min[axis], below.min[axis]) + INSET_METRES;
    const high = Math.min(above.max[axis], below.max[axis]) - INSET_METRES;
    const places = [low, high, (low + high) / 2, centreOf(above)[axis], centreOf(below)[axis]];
    return [...new Set(places)].filter((place) => place >= low && place <= high);
  });
  let gap = Infinity;
  for (const x of xs) {
    for (const z of zs) {
      const down: Ray = { origin: [x, below.max[1] + 1, z], direction: [0, -1, 0] };
      const hit = isTerrain(support)
        ? raycastTerrain(support, down, 'ground')
        : pick(world, down, (met) => met === support);
      if (!hit) continue;
      const top = down.origin[1] - hit.distance;
      if (!isTerrain(support) && top > centreOf(above)[1] + INSET_METRES) continue;
      const up: Ray = { origin: [x, above.min[1] - 1, z], direction: UP };
      for (const piece of pieces)
        gap = Math.min(gap, up.origin[1] + (enterConvex(up, piece)?.distance ?? Infinity) - top);
    }
  }
  return gap;
}
