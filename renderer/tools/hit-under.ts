import { pointAlong, type Ray } from '../../shared/math/ray.ts';
import { rotate } from '../../shared/math/rotation.ts';
import { enterBox } from '../../shared/math/tree-queries.ts';
import { pick, type Hit } from '../../shared/residency/pick.ts';
import { unitRay } from '../../shared/residency/unit-space.ts';
import { isImage } from '../../shared/solids/marker.ts';
import { isSeen, type Solid } from '../../shared/solids/solid.ts';
import { openLevel } from '../editor/open-level.ts';
import { selection } from '../editor/selection.ts';
import { useViewSettings } from '../editor/view-settings.ts';
import { shownMarkers } from '../editor/shown-markers.ts';

const UNIT_BOX = Float32Array.of(-1, -1, -1, 1, 1, 1);

export type Accept = (solid: Solid) => boolean;

/** The first solid along a ray, of those that the viewport shows. */
export function solidUnder(ray: Ray, accept?: Accept): Hit | undefined {
  const { veils } = useViewSettings.getState();
  return pick(openLevel().world, ray, (solid) => (veils || isSeen(solid)) && accept?.(solid) !== false);
}

/** The same, or a marker in front of it. An image is there to be drawn over, so only a selected one is met. */
export function hitUnder(ray: Ray, accept?: Accept): Hit | undefined {
  let nearest = solidUnder(ray, accept);
  const { document } = openLevel();
  for (const { marker: posed, box } of shownMarkers()) {
    const slot = document.slotOf(posed.id)!;
    const marker = document.at(slot)!;
    if (marker.locked || (isImage(marker) && !selection().has(marker.id))) continue;
    const distance = enterBox(unitRay(box, ray), UNIT_BOX, 0);
    if (distance <= 0 || distance >= (nearest?.distance ?? Infinity) || accept?.(marker) === false) continue;
    const normal = rotate(box.basis, [0, 1, 0]);
    nearest = { solid: marker, slot, distance, point: pointAlong(ray, distance), normal, face: '' };
  }
  return nearest;
}
