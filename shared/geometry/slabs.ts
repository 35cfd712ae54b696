import type { Bounds } from '../math/bounds.ts';
import { heightAbove } from '../math/plane.ts';
import { AXES, dot, perAxis, type Vec3 } from '../math/vector.ts';
import type { ConvexPiece } from '../solids/kind.ts';
import { unitFrameOf } from './pack-shape.ts';
import type { Shape } from './shape.ts';

const MOST_SLABS = 16;
/** A piece that leaves its box less than this much of each side is no slab. */
const LEAST_FIT = 0.7;
/** More than rounding and welding can move the surface, in metres and as a share of the solid. */
const MARGIN_METRES = 1e-4;
const MARGIN_SHARE = 2 ** -20;
const ALIGNED = 1 - 1e-15;

interface Box {
  readonly centre: Vec3;
  readonly halfSize: Vec3;
}

/** What lets a solid that does not fill its box hide others. */
export function slabsOf(pieces: readonly ConvexPiece[], box: Bounds): Pick<Shape, 'slabs' | 'pieceBoxes'> {
  const frame = unitFrameOf(box);
  const around = pieces.map((piece) => boxAround(piece, box));
  const slabs = pieces
    .flatMap((piece, at) => boxInside(piece, around[at], frame.halfSize) ?? [])
    .sort((a, b) => widestFaceOf(b) - widestFaceOf(a))
    .slice(0, MOST_SLABS);
  const unitCorners = ({ centre, halfSize }: Box): number[] =>
    [-1, 1].flatMap((side) =>
      perAxis((axis) => (centre[axis] + side * halfSize[axis] - frame.centre[axis]) / frame.halfSize[axis]),
    );
  if (slabs.length === 0) return {};
  return {
    slabs: Float32Array.from(slabs.flatMap(unitCorners)),
    pieceBoxes: Float32Array.from(around.flatMap(unitCorners)),
  };
}

const widestFaceOf = ({ halfSize: [x, y, z] }: Box): number => Math.max(x * y, y * z, x * z);

/** The solid's box, less what the piece's square planes take off it. */
function boxAround(piece: ConvexPiece, box: Bounds): Box {
  const [min, max] = [[...box.min], [...box.max]];
  for (const { normal, offset } of piece) {
    for (const axis of AXES) {
      if (normal[axis] > ALIGNED) max[axis] = Math.min(max[axis], offset);
      if (normal[axis] < -ALIGNED) min[axis] = Math.max(min[axis], -offset);
    }
  }
  return {
    centre: perAxis((axis) => (min[axis] + max[axis]) / 2),
    halfSize: perAxis((axis) => (max[axis] - min[axis]) / 2),
  };
}

/** Shrinks the box around a piece until it is under every plane. */
function boxInside(piece: ConvexPiece, { centre, halfSize }: Box, solidHalfSize: Vec3): Box | undefined {
  let fit = 1;
  for (const plane of piece) {
    const reach = dot(
      perAxis((axis) => Math.abs(plane.normal[axis])),
      halfSize,
    );
    fit = Math.min(fit, -heightAbove(plane, centre) / reach);
  }
  const inside = perAxis((axis) => fit * halfSize[axis] - MARGIN_METRES - MARGIN_SHARE * solidHalfSize[axis]);
  return fit >= LEAST_FIT && Math.min(...inside) > 0 ? { centre, halfSize: inside } : undefined;
}
