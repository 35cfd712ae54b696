import type { Plane } from '../math/plane.ts';
import type { Axis, Vec3 } from '../math/vector.ts';
import type { Parameter } from './parameter.ts';
import type { SizedSolid } from './solid.ts';
import type { Surface } from './surface.ts';

export interface FacePlane extends Plane {
  readonly face: string;
}

/** The points under all of its planes. */
export type ConvexPiece = readonly FacePlane[];

export interface CoarseSurface {
  readonly surface: Surface;
  /** The farthest that it strays from the full surface, in metres. */
  readonly error: number;
}

/**
 * Lays a triangle flat, from its corners in the box from −1 to 1 to points in metres, still anticlockwise.
 * Nothing, for a triangle that may be projected instead.
 */
export type Unrolling = (corners: readonly Vec3[]) => (readonly [number, number])[] | undefined;

/** How a kind that needs a height or a direction to make sense is drawn out on a floor. */
interface DrawingHabits {
  /** Until one has been drawn. Its height is then that of the last of this kind, not of the last solid. */
  readonly firstSize?: Vec3;
  /** The local axis that is laid along the drag, with −Z toward its end. */
  readonly lengthAxis?: 0 | 2;
  /** Both ends are alike, so it never needs more than one quarter turn. */
  readonly reversible?: true;
  /** Its height follows its length, in the proportion of `firstSize`. */
  readonly keepsSlope?: true;
}

/** What holds for all records of one kind, wherever their surface comes from. */
export interface Kind {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly parameters: readonly Parameter[];
  /** Has no thickness: `size[1]` is 0, and it encloses nothing. */
  readonly sheet?: true;
  /** Its pieces tend to be large boxes, which may hide other solids even if the whole does not. */
  readonly hasSlabs?: true;
  readonly drawing?: DrawingHabits;
  /** 1 for each local axis along which coarser surfaces stray, 0 for the others. All, if absent. */
  readonly errorAxes?: Vec3;
}

/** A kind whose geometry follows from its size and parameters. All of it is in the solid's local space. */
export interface SolidKind<Record extends SizedSolid = SizedSolid> extends Kind {
  /** Names that survive any change of size or parameter. */
  readonly faces: readonly string[];
  /** The local axis along which a mirror leaves it as it is, but for `mirrored`. X, if absent. */
  readonly mirrorAxis?: 0 | 2;
  /** More such axes. A mirror along one of them needs no half turn. */
  otherMirrorAxes?(solid: Record): readonly Axis[];
  /** The parameters that change in a mirror along that local axis. */
  mirrored?(solid: Record, axis: Axis): Partial<Record>;
  /** Nothing can be seen through its box, before any cut or clip. */
  fillsBox?(solid: Record): boolean;
  /**
   * A size from which a mere stretch gives this solid, the same for as many solids as possible, as they
   * then share one built shape. Nothing, if any size will do.
   */
  prototypeSize?(solid: Record): Vec3 | undefined;
  /** The analytic form, as pieces that do not overlap. */
  pieces(solid: Record): ConvexPiece[];
  /** At least the number of planes in its pieces, for a kind whose pieces are slow to make just to count. */
  planeCount?(solid: Record): number;
  surface(solid: Record): Surface;
  /** Ever coarser stand-ins for the surface. If absent, they are made by simplifying it. */
  coarser?(solid: Record): CoarseSurface[];
  /** Carries the hat tiling around a curved face. If absent, each part is projected along an axis. */
  unroll?(solid: Record): Unrolling | undefined;
}
