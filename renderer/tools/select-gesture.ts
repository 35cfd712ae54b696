import { middleOf } from '../../shared/level/edits/resize.ts';
import { parentKeyOf } from '../../shared/level/groups/tree-keys.ts';
import type { Bounds } from '../../shared/math/bounds.ts';
import type { Ray } from '../../shared/math/ray.ts';
import { itemsWhere } from '../../shared/math/tree-queries.ts';
import { cross, dot, perAxis, subtract, type Vec3 } from '../../shared/math/vector.ts';
import { isImage } from '../../shared/solids/marker.ts';
import { sightThrough } from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { scopePath } from '../editor/scope-state.ts';
import {
  enter,
  isEnterable,
  isHeld,
  isSelectable,
  leaveTo,
  selectableAt,
  selectWithoutOwnParts,
  unitOf,
} from '../editor/scope.ts';
import { select, selection } from '../editor/selection.ts';
import { sidesOf } from './box-marks.ts';
import { hitUnder } from './hit-under.ts';
import { shownMarkers } from '../editor/shown-markers.ts';
import type { Pixel } from './marks.ts';
import { cutOffered, cutSeenUnder } from './openings/held-cuts.ts';
import type { Gesture, Pointer } from './tool.ts';

/** Reaching behind goes through at most this many solids. */
const DEEPEST_REACH = 64;

const idsAt = (key: string): string[] => selectableAt(key).map(({ id }) => id);

export function clickSelect(pointer: Pointer): void {
  const { hit, control } = pointer;
  const key =
    cutSeenUnder(pointer)?.id ??
    (hit && isSelectable(hit.solid) ? (cutOffered(hit)?.id ?? unitOf(hit.solid)) : undefined);
  if (!control) return select(key === undefined ? [] : idsAt(key));
  if (key === undefined) return;
  const ids = new Set(idsAt(key));
  selectWithoutOwnParts(ids.isSubsetOf(selection()) ? selection().difference(ids) : selection().union(ids));
}

/** Enters the group or the placement under the pointer, or beside everything leaves the one entered. */
export function enterOrLeave({ hit, control }: Pointer): void {
  if (control) return;
  if (!hit || !isSelectable(hit.solid)) return leaveTo(scopePath().length - 1);
  const key = unitOf(hit.solid);
  if (!isEnterable(key)) return;
  enter(key);
  select(idsAt(unitOf(hit.solid)));
}

/** Selects the next thing along the ray, or with −1 the one before, and goes round at the ends. */
export function reachBehind(ray: Ray, step: 1 | -1): void {
  const keys: string[] = [];
  let current: number | undefined;
  while (keys.length < DEEPEST_REACH) {
    const hit = hitUnder(ray, (solid) => !solid.locked && !keys.includes(unitOf(solid)));
    if (!hit) break;
    if (isHeld(hit.solid.id)) current ??= keys.length;
    keys.push(unitOf(hit.solid));
  }
  if (keys.length === 0) return;
  // The nearest is a click away, unless something locked stands before it.
  current ??= hitUnder(ray)!.solid.locked && step > 0 ? -1 : 0;
  select(idsAt(keys[(current + step + keys.length) % keys.length]));
}

/** What a box around these records takes. It stays in what has been entered, if it holds any of that. */
function takenWith(ids: readonly string[]): string[] {
  const { document } = openLevel();
  const keys = [...new Set(ids.flatMap((id) => [document.get(id)!].filter(isSelectable).map(unitOf)))];
  const entered = scopePath().at(-1);
  const inside = entered === undefined ? [] : keys.filter((key) => parentKeyOf(document, key) === entered);
  return (inside.length > 0 ? inside : keys).flatMap(idsAt);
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
      selectWithoutOwnParts([...(press.control ? selection() : []), ...takenWith(inside)]);
    },
    cancel: () => undefined,
    hint: () => `Release to ${press.control ? 'add' : 'select'} the solids inside the box · Esc cancels`,
    marks: () => [{ style: 'wash', tone: 'accent', paths: [corners()], atPointer: true }],
  };
}

/**
 * The solids and markers within planes through the eye. One counts when the middles of its box's sides are all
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
    .concat(shownMarkers().flatMap(({ marker }) => (isImage(marker) ? [] : marker)))
    .filter((solid) => {
      const middles = sidesOf(world.posedBoxOf(solid)).map(middleOf);
      return inward.every((normal) => middles.every((middle) => isInside(normal, middle)));
    })
    .map(({ id }) => id);
}
