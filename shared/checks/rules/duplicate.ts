import { isSame } from '../../level/json/same.ts';
import type { Solid } from '../../solids/solid.ts';
import { fixOf, titleOf, type Check } from '../check.ts';

const UNNAMED = { id: '', name: '', group: '', owner: '', hidden: true, locked: true };
const UNDRESSED = { ...UNNAMED, material: '', faces: {}, properties: {} };

/** Of the same shape and role, in the same place. Two triggers may differ in their properties alone. */
export function isCopyOf(a: Solid, b: Solid): boolean {
  const aside = a.role === 'trigger' ? UNNAMED : UNDRESSED;
  return isSame(a.position, b.position) && isSame({ ...a, ...aside }, { ...b, ...aside });
}

export const duplicate: Check = {
  id: 'duplicate',
  title: 'Duplicates',
  severity: 'warning',
  supersedes: true,
  ofSolid({ slot, solid, box }, { neighbours }) {
    const first = neighbours.find((other) => other.slot < slot && isCopyOf(solid, other.solid))?.solid;
    if (!first) return [];
    // A copy that has paint or data of its own is for the designer to choose from.
    const fix = isSame({ ...solid, ...UNNAMED }, { ...first, ...UNNAMED })
      ? fixOf(solid, 'Delete the copy')
      : undefined;
    return [
      {
        message: `${titleOf(solid)} is a copy of ${titleOf(first)}, in the same place.`,
        position: box.centre,
        ids: [solid.id, first.id],
        fix,
      },
    ];
  },
};
