import { BOX_FLOATS, type Shape } from '../../geometry/shape.ts';
import { centreDistance, loadPart, newEyeBox, RADIUS, type EyeBox } from '../eye-box.ts';
import type { Lens } from '../lens.ts';
import { isAtEye } from './shadow-volumes.ts';

const part = newEyeBox();

/** Offers each of a solid's slabs whose radius, seen from the eye, spans the least angle. */
export function offerSlabs(
  { slabs, pieceBoxes }: Shape,
  solidBox: EyeBox,
  lens: Lens,
  leastAngle: number,
  offer: (slab: EyeBox) => void,
): void {
  if (!slabs || !pieceBoxes) return;
  // From inside one piece, the eye sees into the next, since no face stands between them.
  if (isAtEye(solidBox, lens)) {
    for (let at = 0; at < pieceBoxes.length; at += BOX_FLOATS) {
      loadPart(part, solidBox, pieceBoxes, at);
      if (isAtEye(part, lens)) return;
    }
  }
  for (let at = 0; at < slabs.length; at += BOX_FLOATS) {
    loadPart(part, solidBox, slabs, at);
    if (part[RADIUS] > leastAngle * centreDistance(part)) offer(part);
  }
}
