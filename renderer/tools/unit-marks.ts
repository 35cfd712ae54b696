import { groupIdOf } from '../../shared/level/groups/tree-keys.ts';
import { boundsOfPositions, boxOfBounds, cornersOf, type OrientedBox } from '../../shared/math/bounds.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { isHeld, selectableAt, unitOf } from '../editor/scope.ts';
import { boxMark } from './box-marks.ts';
import type { Mark } from './marks.ts';

/** A larger group is not measured, so that hovering stays free. */
const MOST_RECORDS_OUTLINED = 500;

/** A box around the group or the placement that a click on this record would take. */
export function unitMarks(view: Viewpoint, id: string | undefined): Mark[] {
  const record = id === undefined || isHeld(id) ? undefined : openLevel().document.get(id);
  const key = record && unitOf(record);
  const box = key === undefined || key === id ? undefined : boxAt(key);
  return box ? [boxMark(view, box, 'thin', 'plain')] : [];
}

function boxAt(key: string): OrientedBox | undefined {
  const { document, world } = openLevel();
  const group = groupIdOf(key);
  const placement = document.get(key);
  const count = placement ? document.partSlotsOf(placement).length : document.groups.tallyOf(group!).records;
  if (count > MOST_RECORDS_OUTLINED) return undefined;
  if (placement) return world.posedBoxOf(placement);
  const corners = selectableAt(key).flatMap((record) => cornersOf(world.posedBoxOf(record)).flat());
  return corners.length > 0 ? boxOfBounds(boundsOfPositions(corners)) : undefined;
}
