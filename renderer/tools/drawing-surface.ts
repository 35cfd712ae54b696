import { snapTo, tidy } from '../../shared/level/edits/tidy.ts';
import { centreOf, cornersOf, sizeOf, type Bounds, type OrientedBox } from '../../shared/math/bounds.ts';
import type { Ray } from '../../shared/math/ray.ts';
import {
  basisFromRotation,
  IDENTITY,
  RADIANS_PER_DEGREE,
  rotate,
  unrotate,
  type Basis,
} from '../../shared/math/rotation.ts';
import { add, dot, perAxis, scale, subtract, ZERO, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { isTerrain } from '../../shared/solids/terrain.ts';
import { openLevel } from '../editor/open-level.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { longestAxis, stepMetres } from './grid.ts';
import { groundUnder } from './ground.ts';
import { lastDrawnBounds } from './last-drawn.ts';
import { selected } from './selected.ts';
import type { Pointer } from './tool.ts';

/** The ground or a face, with the grid that new solids follow on it. */
export interface DrawingSurface {
  readonly origin: Vec3;
  readonly basis: Basis;
  /** The surface faces along this axis of its basis, in the direction of `sign`. */
  readonly axis: Axis;
  readonly sign: number;
  /** Where the pointer is, in the surface's own space. */
  readonly local: Vec3;
  /** How far a new solid stands out from it, where that is not the last height. */
  readonly depth?: number;
}

const ALIGNED = 1e-9;
/** Coarser than the error of a trace. */
const LEVEL_STEP_METRES = 0.001;
const DEEPEST_FOOTING_METRES = 0.25;
/** In the very plane of a face, a sheet would be lost in it. */
const SHEET_LIFT_METRES = 0.01;

export const groundAt = (local: Vec3): DrawingSurface => ({
  origin: ZERO,
  basis: IDENTITY,
  axis: 1,
  sign: 1,
  local,
});

/** A sheet has no depth to stand out from a wall with, so its Y axis always follows the normal. */
export function surfaceUnder(
  { hit, ray, view }: Pick<Pointer, 'hit' | 'ray'> & Partial<Pick<Pointer, 'view'>>,
  forSheet: boolean,
): DrawingSurface | undefined {
  if (view?.orthographic) return planSurface(ray, forSheet);
  if (!hit) {
    const local = groundUnder(ray);
    return local && groundAt(local);
  }
  // Buildings stand upright on a hillside, and a little into it. On a pad they stand exactly.
  if (isTerrain(hit.solid)) {
    const [x, y, z] = hit.point;
    const step =
      hit.normal[1] > 1 - ALIGNED ? LEVEL_STEP_METRES : Math.min(stepMetres(), DEEPEST_FOOTING_METRES);
    const footing = step === LEVEL_STEP_METRES ? snapTo(y, step) : snapTo(y - step / 2, step);
    return groundAt([x, tidy(footing + (forSheet ? SHEET_LIFT_METRES : 0)), z]);
  }
  const box = openLevel().world.posedBoxOf(hit.solid);
  const rotation = rotationOn(hit.normal, box.basis, forSheet);
  const basis = basisFromRotation(rotation);
  const facing = unrotate(basis, hit.normal);
  const axis = longestAxis(facing);
  // A turned face has a grid of its own, counted from a corner, so that solids can line up with its edges.
  const offPlane = (corner: Vec3): number => tidy(Math.abs(dot(subtract(corner, hit.point), hit.normal)));
  const origin = rotation.every((degrees) => degrees % 90 === 0)
    ? ZERO
    : cornersOf(box).sort((a, b) => offPlane(a) - offPlane(b))[0];
  const point = add(hit.point, scale(hit.normal, forSheet ? SHEET_LIFT_METRES : 0));
  return {
    origin,
    basis,
    axis,
    sign: Math.sign(facing[axis]),
    local: unrotate(basis, subtract(point, origin)),
  };
}

/**
 * An orthographic view gives no depth, so a new solid takes that of the selection or of the last one
 * drawn. The surface is their far side. With neither, it goes through the origin.
 */
function planSurface({ origin, direction }: Ray, forSheet: boolean): DrawingSurface {
  const toEye = scale(direction, -1);
  const along = longestAxis(toEye);
  const bounds = selected()?.bounds ?? lastDrawnBounds();
  const [from, to] = bounds ? [bounds.min[along], bounds.max[along]] : [0, 0];
  const basis = forSheet && along !== 1 ? basisFromRotation(rotationOn(toEye, IDENTITY, true)) : IDENTITY;
  const point = perAxis((axis) => (axis === along ? tidy(from) : origin[axis]));
  return {
    origin: ZERO,
    basis,
    axis: forSheet ? 1 : along,
    sign: 1,
    local: unrotate(basis, point),
    depth: tidy(to - from) || useToolSettings.getState().gridMetres,
  };
}

/** Solids stay upright on floors and walls, and lean with a slope. */
function rotationOn(normal: Vec3, solidAxes: Basis, forSheet: boolean): Vec3 {
  const yawOf = ([x, , z]: Vec3): number => tidy(Math.atan2(x, z) / RADIANS_PER_DEGREE);
  const upright = (yaw: number): Vec3 => [0, tidy(yaw - 90 * Math.round(yaw / 90)), 0];
  if (Math.abs(normal[1]) > 1 - ALIGNED) {
    return upright(yawOf(solidAxes.find((along) => Math.abs(along[1]) < ALIGNED) ?? ZERO));
  }
  if (Math.abs(normal[1]) < ALIGNED && !forSheet) return upright(yawOf(normal));
  return [tidy(Math.acos(normal[1]) / RADIANS_PER_DEGREE), yawOf(normal), 0];
}

export const toWorld = ({ origin, basis }: DrawingSurface, local: Vec3): Vec3 =>
  add(origin, rotate(basis, local));

export const boxOn = (surface: DrawingSurface, local: Bounds): OrientedBox => ({
  centre: toWorld(surface, centreOf(local)),
  basis: surface.basis,
  halfSize: scale(sizeOf(local), 0.5),
});
