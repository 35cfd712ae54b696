import type { Vec3 } from '../../math/vector.ts';
import { kindOf } from '../../solids/kinds.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { copyGroups } from '../groups/group-edits.ts';
import { carryNewPivots } from '../groups/pivots.ts';
import { copyTracks } from '../timeline/carry-tracks.ts';
import { keyGroupMoves } from '../timeline/keying.ts';
import { allowedPosition } from './limits.ts';
import { shiftedVector } from './tidy.ts';

const moved = (solid: Solid, offset: Vec3): Solid => ({
  ...solid,
  position: allowedPosition(shiftedVector(solid.position, offset)),
});

export function moveSolids(draft: Draft, solids: readonly Solid[], offset: Vec3): void {
  const left = keyGroupMoves(draft, solids, offset);
  for (const solid of solids) draft.put(moved(solid, left.get(solid) ?? offset));
  carryNewPivots(draft, solids, (pivot) => shiftedVector(pivot, offset));
}

/** Returns the ids of the copies, which are not locked. The copy of a whole group is a new group. */
export function copySolids(draft: Draft, solids: readonly Solid[], offset: Vec3): string[] {
  const groupOf = copyGroups(draft, solids, (pivot) => shiftedVector(pivot, offset));
  return solids.map((solid) => {
    const id = draft.newId(kindOf(solid).id, solid.owner);
    draft.put({ ...moved(solid, offset), id, group: groupOf(solid), locked: undefined });
    copyTracks(draft, solid, id);
    return id;
  });
}
