import type { Ray } from '../../shared/math/ray.ts';
import { add, AXES, dot, scale, type Vec3 } from '../../shared/math/vector.ts';
import type { Hit } from '../../shared/residency/pick.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { selection } from '../editor/selection.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { hitUnder, type Accept } from './hit-under.ts';
import type { Modifiers } from './tool.ts';

/** How far outside a solid its edge can be taken hold of. */
const EDGE_PIXELS = 6;
/** Areas that agree to this many digits are the same, and the nearer solid wins. */
const AREA_DIGITS = 6;

/**
 * What the pointer is on. An orthographic view shows solids through each other, so there it is the one
 * that looks smallest: a table wins over the roof above it and the floor below. Locked solids come last.
 */
export function pickInView(view: Viewpoint, ray: Ray, accept?: Accept): Hit | undefined {
  if (!view.orthographic) return hitUnder(ray, accept);
  const onRay: Solid[] = [];
  hitUnder(ray, (solid) => {
    if (accept?.(solid) !== false) onRay.push(solid);
    return false;
  });
  const byArea = Map.groupBy(onRay, (solid) => (solid.locked ? Infinity : areaSeen(solid, ray.direction)));
  for (const area of [...byArea.keys()].sort((a, b) => a - b)) {
    const alike = new Set(byArea.get(area));
    const hit = hitUnder(ray, (solid) => alike.has(solid));
    if (hit) return hit;
  }
  return undefined;
}

/** While a drag would resize, the edge of the selection is within reach from just outside it too. */
export function hitFor(view: Viewpoint, ray: Ray, { shift }: Modifiers): Hit | undefined {
  const resizes =
    view.orthographic && selection().size > 0 && (shift || useToolSettings.getState().tool === 'resize');
  return (resizes && pickNearEdge(view, ray, ({ id }) => selection().has(id))) || pickInView(view, ray);
}

function pickNearEdge(view: Viewpoint, { origin, direction }: Ray, accept: Accept): Hit | undefined {
  const reach = EDGE_PIXELS / view.orthographic!.pixelsPerMetre;
  // Half steps too, so that a wall of a few pixels is not stepped over.
  for (const metres of [0, 0.5, -0.5, 1, -1].map((part) => part * reach)) {
    for (const way of [view.right, view.up]) {
      const hit = pickInView(view, { origin: add(origin, scale(way, metres)), direction }, accept);
      if (hit) return hit;
    }
  }
  return undefined;
}

/** Of its box's shadow along the sight. */
function areaSeen(solid: Solid, sight: Vec3): number {
  const { basis, halfSize } = openLevel().world.boxOf(solid);
  const area = AXES.reduce<number>(
    (sum, axis) =>
      sum + 4 * Math.abs(dot(basis[axis], sight)) * halfSize[(axis + 1) % 3] * halfSize[(axis + 2) % 3],
    0,
  );
  return Number(area.toPrecision(AREA_DIGITS));
}
