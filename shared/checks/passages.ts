import { cutsOf } from '../level/parts.ts';
import { reachOf, type OrientedBox } from '../math/bounds.ts';
import { add, cross, dot, scale, subtract, type Vec3 } from '../math/vector.ts';
import { formBoxOf } from '../solids/kinds.ts';
import { blocks, type Solid } from '../solids/solid.ts';
import { passageMetres, type Surroundings } from './check.ts';
import type { Placed } from './level-index.ts';
import { isCovered, strike } from './probes.ts';

/** A way between two walls, where the designer seems to have meant the player to pass. */
export interface Passage {
  /** On the floor, in the middle. */
  readonly position: Vec3;
  readonly width: number;
  /** Infinity, if no ceiling is near. */
  readonly height: number;
  readonly walls: readonly Solid[];
  readonly ceiling: Solid | undefined;
  /** On the floor, a little beyond each end. */
  readonly approaches: readonly Vec3[];
}

/** A point that may be in a passage, which would run `reach` metres from it each way `along`. */
interface Mouth {
  readonly point: Vec3;
  readonly along: Vec3;
  readonly reach: number;
}

const UP: Vec3 = [0, 1, 0];
const DOWN: Vec3 = [0, -1, 0];
/** Walls are in line if their ends and their sides agree to this. */
const ALIGNED_METRES = 0.06;

const levelAxesOf = ({ basis, halfSize }: OrientedBox): Omit<Mouth, 'point'>[] => {
  const axes = basis.flatMap((along, axis) =>
    Math.abs(along[1]) < 1e-6 ? { along, reach: halfSize[axis] } : [],
  );
  return axes.length === 2 ? axes : [];
};

const mouthsOf = (box: OrientedBox, point = box.centre): Mouth[] =>
  levelAxesOf(box).map((axis) => ({ point, ...axis }));

const reachAlong = ({ basis, halfSize }: OrientedBox, way: Vec3): number =>
  basis.reduce((sum, axis, at) => sum + Math.abs(dot(axis, way)) * halfSize[at], 0);

/** Between this wall and a later one that carries on its line, or runs beside it from end to end. */
function gapsBeside(subject: Placed, { index, player }: Surroundings): Mouth[] {
  const isWall = ({ solid, box }: Placed): boolean =>
    solid.kind === 'block' &&
    blocks(solid) &&
    2 * reachOf(box, 1) >= player.height &&
    levelAxesOf(box).length > 0;
  if (!isWall(subject)) return [];
  const { box } = subject;
  return index.near(index.boundsOf(subject), player.width + ALIGNED_METRES).flatMap((other) => {
    if (other.slot <= subject.slot || !isWall(other)) return [];
    const between = subtract(other.box.centre, box.centre);
    return levelAxesOf(box).flatMap(({ along, reach }) => {
      const across = cross(UP, along);
      const [own, theirs, apart] = [
        reachAlong(box, across),
        reachAlong(other.box, across),
        dot(between, across),
      ];
      const gap = Math.abs(apart) - own - theirs;
      const isAligned =
        Math.abs(dot(between, along)) + Math.abs(reachAlong(other.box, along) - reach) < ALIGNED_METRES;
      // Two pillars, or two tall crates, are no doorway.
      const areLong = [own, theirs].every(
        (half) => Math.max(half, reach) >= Math.max(3 * Math.min(half, reach), 0.5),
      );
      if (!isAligned || !areLong || gap < player.width / 2 || gap > player.width + ALIGNED_METRES) return [];
      const [x, , z] = add(box.centre, scale(across, Math.sign(apart) * (own + gap / 2)));
      const foot = Math.max(...[box, other.box].map((each) => each.centre[1] - reachOf(each, 1)));
      return { point: [x, foot + player.height / 2, z] as Vec3, along, reach };
    });
  });
}

function candidatesOf(subject: Placed, surroundings: Surroundings): Mouth[] {
  const { solid, box } = subject;
  const cuts = cutsOf(solid).flatMap((cut) => mouthsOf(formBoxOf(cut)));
  if (solid.kind === 'arch')
    return [...cuts, ...mouthsOf(box, add(box.centre, scale(DOWN, reachOf(box, 1) / 2)))];
  if (solid.kind !== 'block') return cuts;
  const underside = add(box.centre, scale(DOWN, reachOf(box, 1) + 0.01));
  return [...cuts, ...mouthsOf(box, underside), ...gapsBeside(subject, surroundings)];
}

function measure({ point, along, reach }: Mouth, { index, player }: Surroundings): Passage[] {
  const most = passageMetres(player);
  if (isCovered(index, point, blocks)) return [];
  const floor = strike(index, point, DOWN, most);
  if (!floor || floor.normal[1] < 0.99) return [];
  const position = add(point, scale(DOWN, floor.distance));
  const ceiling = strike(index, point, UP, most);
  const height = floor.distance + (ceiling?.distance ?? Infinity);
  // Anything lower is a vent or a shelf.
  if (height < player.height / 2) return [];
  const waist = add(position, scale(UP, Math.min(height, player.height) / 2));
  const [left, right] = [1, -1].map((side) => strike(index, waist, scale(cross(UP, along), side), most));
  if (!left || !right || dot(left.normal, right.normal) > -0.99) return [];
  const ends = [1, -1].map((side) => scale(along, side));
  const length = reach + player.width;
  if (ends.some((way) => strike(index, waist, way, length))) return [];
  const approaches = ends.map((way) => add(position, scale(way, length)));
  return [
    {
      position,
      width: left.distance + right.distance,
      height,
      walls: [left.solid, right.solid],
      ceiling: ceiling?.solid,
      approaches,
    },
  ];
}

const found = new WeakMap<readonly Placed[], readonly Passage[]>();

/** Through a solid's cuts, through an arch, under a lintel or a ceiling, and between two walls. */
export function passagesOf(subject: Placed, surroundings: Surroundings): readonly Passage[] {
  if (!blocks(subject.solid)) return [];
  const { neighbours } = surroundings;
  if (!found.has(neighbours))
    found.set(
      neighbours,
      candidatesOf(subject, surroundings).flatMap((mouth) => measure(mouth, surroundings)),
    );
  return found.get(neighbours)!;
}
