import { centreOf, sizeOf, type Bounds } from '../../math/bounds.ts';
import { basisFromRotation, IDENTITY, rotate, unrotate, type Basis } from '../../math/rotation.ts';
import { add, perAxis, subtract, type Axis, type Vec3 } from '../../math/vector.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { carryNewPivots } from '../groups/pivots.ts';
import { keyGroupTurns } from '../timeline/keying.ts';
import { turnTracks } from '../timeline/turn-tracks.ts';
import { rotationFromBasis, wrapDegrees } from './euler.ts';
import { allowedPosition } from './limits.ts';
import { shiftedVector, snapTo, tidy } from './tidy.ts';

/** Anticlockwise as seen from the positive end of an axis through the pivot. */
export interface Turn {
  readonly pivot: Vec3;
  readonly axis: Axis;
  readonly degrees: number;
  /** The axes of which `axis` is one. The world's, if absent. */
  readonly axes?: Basis;
}

export function turnSolids(
  draft: Draft,
  chosen: readonly Solid[],
  { pivot, axis, degrees, axes = IDENTITY }: Turn,
): void {
  const solids = axes[axis][axis] === 1 ? keyGroupTurns(draft, chosen, axis, degrees) : chosen;
  if (wrapDegrees(degrees) === 0) return;
  const local = basisFromRotation(perAxis((each) => (each === axis ? degrees : 0)));
  const [x, y, z] = IDENTITY.map((along) => rotate(axes, rotate(local, unrotate(axes, along))));
  const turn: Basis = [x, y, z];
  const isYaw = axes[axis][1] === 1;
  const carried = (point: Vec3): Vec3 => {
    const arm = subtract(point, pivot);
    return allowedPosition(shiftedVector(point, subtract(rotate(turn, arm), arm)));
  };
  carryNewPivots(draft, solids, carried);
  for (const solid of solids) {
    const position = carried(solid.position);
    const [pitch, yaw, roll] = solid.rotation;
    // Y is the outermost of the three angles, so a turn about it leaves the other two as they were typed.
    const rotation: Vec3 = isYaw
      ? [pitch, wrapDegrees((yaw % 360) + degrees), roll]
      : turned(solid.rotation, turn);
    draft.put({ ...solid, position, rotation });
  }
  turnTracks(draft, solids, turn);
}

function turned(rotation: Vec3, turn: Basis): Vec3 {
  const [x, y, z] = basisFromRotation(rotation);
  return rotationFromBasis([rotate(turn, x), rotate(turn, y), rotate(turn, z)]);
}

/** Any direction that lies in no plane of symmetry of the grid. */
const LEAN: Vec3 = [1e-4, 3.7e-5, 6.1e-5];

/**
 * The pivot of a quarter turn that keeps solids on the grid. It is their centre, unless that would put
 * them half a step off (3 by 2 steps, say); then it is the nearest point about which the grid turns into
 * itself. Ties go by the way that `leader` faces, so four turns share one pivot and end where they began.
 */
export function quarterTurnPivot(bounds: Bounds, leader: Solid, axis: Axis, step: number): Vec3 {
  const [a, b] = [(axis + 1) % 3, (axis + 2) % 3];
  const size = sizeOf(bounds);
  const centre = centreOf(bounds);
  if (tidy(Math.abs(size[a] - size[b]) / step) % 2 !== 1) return centre;
  const near = add(centre, rotate(basisFromRotation(leader.rotation), LEAN));
  const sum = snapTo(near[a] + near[b], step);
  const difference = snapTo(near[a] - near[b], step);
  return perAxis((each) => (each === axis ? centre[axis] : (sum + (each === a ? 1 : -1) * difference) / 2));
}
