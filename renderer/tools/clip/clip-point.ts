import { centreOf } from '../../../shared/math/bounds.ts';
import { dot, perAxis, subtract, type Vec3 } from '../../../shared/math/vector.ts';
import type { Hit } from '../../../shared/residency/pick.ts';
import { convexFormOf } from '../../../shared/solids/convex-form.ts';
import { hasSurface } from '../../../shared/solids/kinds.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { projectPoint } from '../../../shared/view/camera.ts';
import { isHeld } from '../../editor/scope.ts';
import { hasSelection } from '../../editor/selection.ts';
import { worldCornersOf } from '../body-marks.ts';
import { longestAxis, snapLength } from '../grid.ts';
import { groundUnder, UP } from '../ground.ts';
import { solidUnder } from '../hit-under.ts';
import { pixelsBetween } from '../marks.ts';
import { pickInView } from '../pick-in-view.ts';
import { selected } from '../selected.ts';
import type { Pointer } from '../tool.ts';
import type { ClipPoint } from './clip-state.ts';

const CORNER_PIXELS = 10;
const ON_FACE_METRES = 1e-5;

const isClipped = (solid: Solid): boolean => hasSurface(solid) && (!hasSelection() || isHeld(solid.id));

/** On the face or the ground under the pointer: a corner of that face if one is near, or else on the grid. */
export function clipPointUnder(pointer: Pointer): ClipPoint | undefined {
  const { ray, view } = pointer;
  // An orthographic view shows the selection through what covers it, and its corners are the ones to meet.
  const hit = view.orthographic ? pickInView(view, ray, isClipped) : solidUnder(ray);
  const corner = hit && cornerNear(pointer, hit);
  if (view.orthographic) {
    // The ray's own place in the picture counts, so a point needs no surface to lie on.
    const depthAxis = longestAxis(ray.direction);
    const bounds = selected()?.bounds;
    const depth = hit?.point[depthAxis] ?? (bounds ? centreOf(bounds)[depthAxis] : 0);
    const point = corner ?? perAxis((axis) => snapLength(axis === depthAxis ? depth : ray.origin[axis]));
    return { point, along: ray.direction };
  }
  if (hit) return { point: corner ?? onGrid(hit.point, hit.normal), along: hit.normal };
  const ground = groundUnder(ray);
  return ground && { point: onGrid(ground, UP), along: UP };
}

/** Snaps two coordinates, and lets the third keep the point in its plane. */
function onGrid(point: Vec3, normal: Vec3): Vec3 {
  const free = longestAxis(normal);
  const snapped = perAxis((axis) => (axis === free ? point[axis] : snapLength(point[axis])));
  const height = dot(subtract(snapped, point), normal) / normal[free];
  return perAxis((axis) => (axis === free ? point[axis] - height : snapped[axis]));
}

function cornerNear(pointer: Pointer, { solid, point, normal }: Hit): Vec3 | undefined {
  const pixelsAway = (corner: Vec3): number => pixelsBetween(projectPoint(pointer.view, corner), pointer);
  return convexFormOf(solid)
    ?.bodies.flatMap((body) => worldCornersOf(solid, body))
    .filter((corner) => Math.abs(dot(subtract(corner, point), normal)) < ON_FACE_METRES)
    .filter((corner) => pixelsAway(corner) < CORNER_PIXELS)
    .sort((a, b) => pixelsAway(a) - pixelsAway(b))[0];
}
