import { boundsMeet } from '../math/bounds.ts';
import { add, cross, dot, normalise, scale, type Vec3 } from '../math/vector.ts';
import { isSeen } from '../solids/solid.ts';
import type { Placed } from './level-index.ts';
import { areaOf, outlineAround, overlapOf, type Outline, type Point } from './outline.ts';
import { worldPiecesOf, type Piece, type PieceSide } from './pieces.ts';

/** Where a face of one solid lies over a parallel face of another. */
export interface Overlap {
  readonly other: Placed;
  readonly side: PieceSide;
  readonly otherSide: PieceSide;
  /** From the subject's face to the other's, along its normal. */
  readonly gap: number;
  readonly outline: Outline;
  /** From the outline's plane to the world, `lift` metres off the subject's face. */
  toWorld(point: Point, lift: number): Vec3;
}

const PARALLEL_COSINE = 1 - 1e-7;
const LEAST_AREA = 0.005;
/** Round solids have more, and touch others along lines. */
const MOST_FACES = 160;

const volumeOf = ({ box: { halfSize } }: Placed): number => halfSize[0] * halfSize[1] * halfSize[2];

/** Each pair belongs to the smaller solid, so that the ground is not compared with all that stands on it. */
const owns = (subject: Placed, other: Placed): boolean =>
  (volumeOf(subject) - volumeOf(other) || other.slot - subject.slot) < 0;

/** With faces that look the same way (`facing` 1) or at each other (−1), and from `least` to `most` apart. */
export function overlapsOf(
  subject: Placed,
  neighbours: readonly Placed[],
  facing: 1 | -1,
  [least, most]: readonly [number, number],
): Overlap[] {
  const flatPiecesOf = ({ solid }: Placed): Piece[] =>
    isSeen(solid) ? worldPiecesOf(solid).filter(({ faces }) => faces.length <= MOST_FACES) : [];
  const others = neighbours.filter((other) => owns(subject, other));
  const overlaps: Overlap[] = [];
  for (const piece of others.length > 0 ? flatPiecesOf(subject) : []) {
    for (const other of others) {
      for (const theirs of flatPiecesOf(other)) {
        if (!boundsMeet(piece.bounds, theirs.bounds, most)) continue;
        for (const { side, corners } of piece.faces) {
          const match = theirs.faces.find(
            (face) => facing * dot(side.normal, face.side.normal) > PARALLEL_COSINE,
          );
          const gap = match ? dot(side.normal, theirs.corners[match.corners[0]]) - side.offset : NaN;
          if (!match || !(gap >= least && gap <= most)) continue;
          const u = normalise(cross(side.normal, Math.abs(side.normal[1]) > 0.9 ? [1, 0, 0] : [0, 1, 0]));
          const v = cross(side.normal, u);
          const flat = (from: Piece, loop: readonly number[]): Outline =>
            outlineAround(loop.map((at) => [dot(from.corners[at], u), dot(from.corners[at], v)]));
          const outline = overlapOf(flat(piece, corners), flat(theirs, match.corners));
          const toWorld = (point: Point, lift: number): Vec3 =>
            add(add(scale(u, point[0]), scale(v, point[1])), scale(side.normal, side.offset + lift));
          if (areaOf(outline) >= LEAST_AREA)
            overlaps.push({ other, side, otherSide: match.side, gap, outline, toWorld });
        }
      }
    }
  }
  return overlaps;
}
