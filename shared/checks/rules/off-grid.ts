import { shiftedVector, snapTo, tidyVector } from '../../level/edits/tidy.ts';
import { boundsOfBox, centreOf, sizeOf } from '../../math/bounds.ts';
import { unrotate } from '../../math/rotation.ts';
import { length, perAxis, subtract } from '../../math/vector.ts';
import { findKind } from '../../solids/kinds.ts';
import { fixOf, metres, titleOf, type Check } from '../check.ts';

const GRID_METRES = 0.125;
/** Less than the least is rounding, and more than the most is meant. */
const LEAST_METRES = 0.0002;
const MOST_METRES = 0.0101;

export const offGrid: Check = {
  id: 'off-grid',
  title: 'Slightly off the grid',
  severity: 'info',
  ofSolid({ solid, box }) {
    const kind = findKind(solid.kind);
    const isSquare = box.basis.every((axis) => axis.includes(1) || axis.includes(-1));
    if (
      !kind ||
      kind.sheet ||
      !solid.size ||
      !isSquare ||
      solid.role === 'decoration' ||
      solid.owner !== undefined
    )
      return [];
    const bounds = boundsOfBox(box);
    const [min, max] = [bounds.min, bounds.max].map((corner) =>
      perAxis((axis) => snapTo(corner[axis], GRID_METRES)),
    );
    const off = Math.max(...[...subtract(min, bounds.min), ...subtract(max, bounds.max)].map(Math.abs));
    const turned = unrotate(box.basis, sizeOf({ min, max }));
    const size = tidyVector(perAxis((axis) => Math.abs(turned[axis])));
    // A size such as 0.12 or 0.26 was typed, and a size such as 3.003 was not.
    const isTyped = solid.size.some(
      (part, axis) =>
        Math.abs(part - size[axis]) > LEAST_METRES && Math.abs(part - snapTo(part, 0.01)) < 1e-6,
    );
    if (off < LEAST_METRES || off > MOST_METRES || isTyped || size.includes(0)) return [];
    const position = shiftedVector(solid.position, subtract(centreOf({ min, max }), box.centre));
    const fields = length(subtract(size, solid.size)) > 1e-9 ? { position, size } : { position };
    const message = `${titleOf(solid)} is ${metres(off)} off the grid.`;
    return [
      { message, position: box.centre, ids: [solid.id], fix: fixOf(solid, 'Snap to the grid', fields) },
    ];
  },
};
