import type { PlayerMetrics } from '../level/players.ts';
import { add, distance, normalise, scale, type Vec3 } from '../math/vector.ts';
import type { Piece } from './pieces.ts';

/** The lowest and the highest edge of a face that is climbed. */
interface Climb {
  /** On the level of each edge, a little beyond its middle. */
  readonly foot: Vec3;
  readonly head: Vec3;
}

const LEVEL_METRES = 0.01;

/** Nothing, unless the face is a four-sided one with a level foot and head, wide enough for the player. */
export function climbOf(
  piece: Piece,
  { side, corners: loop }: Piece['faces'][number],
  player: PlayerMetrics,
): Climb | undefined {
  if (loop.length !== 4) return undefined;
  const corners = loop.map((at) => piece.corners[at]).toSorted((a, b) => a[1] - b[1]);
  const edges = [corners.slice(0, 2), corners.slice(2)];
  if (edges.some(([a, b]) => b[1] - a[1] > LEVEL_METRES || distance(a, b) < player.width)) return undefined;
  const outward = scale(normalise([side.normal[0], 0, side.normal[2]]), 0.75 * player.width);
  const [foot, head] = edges.map(([a, b], at) =>
    add(scale(add(a, b), 0.5), scale(outward, at === 0 ? 1 : -1)),
  );
  return { foot, head };
}

/** Before the first riser of stairs. */
export function footOfStairs(pieces: readonly Piece[], player: PlayerMetrics): Vec3 | undefined {
  const [first] = pieces.toSorted((a, b) => a.bounds.max[1] - b.bounds.max[1]);
  const riser = first?.faces.find(
    ({ side }) => side.face === 'riser' && Math.abs(side.normal[1]) < LEVEL_METRES,
  );
  return riser && climbOf(first, riser, player)?.foot;
}
