import { middleOf } from '../../shared/level/edits/resize.ts';
import type { Bounds } from '../../shared/math/bounds.ts';
import type { Ray } from '../../shared/math/ray.ts';
import { itemsWhere } from '../../shared/math/tree-queries.ts';
import { cross, dot, perAxis, subtract, type Vec3 } from '../../shared/math/vector.ts';
import { pick } from '../../shared/residency/pick.ts';
import { sightThrough } from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { select, selection } from '../editor/selection.ts';
import { sidesOf } from './box-marks.ts';
import type { Pixel } from './marks.ts';
import type { Gesture, Pointer } from './tool.ts';

/** Reaching behind goes through at most this many solids. */
const DEEPEST_REACH = 64;

export function clickSelect({ hit, control }: Pointer): void {
  if (!control) return select(hit ? [hit.solid.id] : []);
  if (!hit) return;
  const { id } = hit.solid;
  const ids = [...selection()];
  select(selection().has(id) ? ids.filter((other) => other !== id) : [...ids, id]);
}

/** Selects the next solid along the ray, or with −1 the one before, and goes round at the ends. */
export function reachBehind(ray: Ray, step: 1 | -1): void {
  const ids: string[] = [];
  while (ids.length < DEEPEST_REACH) {
    const hit = pick(openLevel().world, ray, ({ id }) => !ids.includes(id));
    if (!hit) break;
    ids.push(hit.solid.id);
  }
  if (ids.length === 0) return;
  const current = Math.max(
    ids.findIndex((id) => selection().has(id)),
    0,
  );
  select([ids[(current + step + ids.length) % ids.length]]);
}

/** Selects on release, so that the drag itself costs nothing in a large level. */
export function boxSelectGesture(press: Pointer): Gesture {
  let end = press;
  const corners = (): Pixel[] => {
    const [left, right] = [Math.min(press.x, end.x), Math.max(press.x, end.x)];
    const [top, bottom] = [Math.min(press.y, end.y), Math.max(press.y, end.y)];
    return [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ];
  };
  return {
    update: (pointer) => void (end = pointer),
    commit() {
      const rays = corners().map(({ x, y }) => sightThrough(end.view, x, y));
      const inside = idsWithin(
        end.view.eye,
        rays.map((ray, at) => cross(ray, rays[(at + 1) % 4])),
      );
      select(press.control ? [...selection(), ...inside] : inside);
    },
    cancel: () => undefined,
    hint: () => `Release to ${press.control ? 'add' : 'select'} the solids inside the box · Esc cancels`,
    marks: () => [{ style: 'wash', tone: 'accent', paths: [corners()] }],
  };
}

/**
 * The solids within planes through the eye. One counts when the middles of its box's sides are all
 * inside, so a floor that merely passes through is left out, and a sphere needs no room for corners.
 */
function idsWithin(eye: Vec3, inward: readonly Vec3[]): string[] {
  const { world, document } = openLevel();
  const isInside = (normal: Vec3, point: Vec3): boolean => dot(normal, subtract(point, eye)) > 0;
  const reachesIn = ({ min, max }: Bounds): boolean =>
    inward.every((normal) =>
      isInside(
        normal,
        perAxis((axis) => (normal[axis] > 0 ? max : min)[axis]),
      ),
    );
  return itemsWhere(world.tree, reachesIn)
    .map((slot) => document.at(slot)!)
    .filter((solid) => {
      const middles = sidesOf(world.boxOf(solid)).map(middleOf);
      return inward.every((normal) => middles.every((middle) => isInside(normal, middle)));
    })
    .map(({ id }) => id);
}
