import { alignBodies, distributeBodies, type Alignment, type Body } from '../../shared/level/edits/align.ts';
import { mirrorSolids, mirrorThrough } from '../../shared/level/edits/mirror.ts';
import { unitsOf } from '../../shared/level/groups/units.ts';
import type { Draft } from '../../shared/level/draft.ts';
import type { OrientedBox } from '../../shared/math/bounds.ts';
import { IDENTITY } from '../../shared/math/rotation.ts';
import { ZERO, type Axis } from '../../shared/math/vector.ts';
import { isMesh } from '../../shared/solids/mesh.ts';
import { isPlacement } from '../../shared/solids/prefab.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { notify } from '../editor/notices.ts';
import { openLevel } from '../editor/open-level.ts';
import { heldBounds } from './magnet.ts';
import { selected } from './selected.ts';
import { stepOnSelection } from './selection-actions.ts';

export function mirror(axis: Axis): void {
  const boxOf = (record: Solid): OrientedBox => openLevel().world.boxOf(record);
  stepOnSelection('Mirror', (chosen) => {
    const plane = mirrorThrough(chosen.solids, axis, boxOf);
    return (draft, solids) => mirrorSolids(draft, solids, plane, boxOf);
  });
  const solids = selected()?.solids ?? [];
  if (solids.some(isPlacement))
    notify('A prefab goes to its mirrored place, but keeps its shape. Unpack it to mirror its solids.');
  else if (solids.some(isMesh)) notify('A model goes to its mirrored place, but keeps its shape.');
}

function bodiesOf(draft: Draft, solids: readonly Solid[]): Body[] {
  const { groups, loose } = unitsOf(draft.startGroups, solids, draft.scope.group);
  return [...groups.map(({ records }) => records), ...loose.map((solid) => [solid])].map((records) => ({
    records,
    bounds: heldBounds({ origin: ZERO, basis: IDENTITY }, records),
  }));
}

export function align(axis: Axis, alignment: Alignment): void {
  stepOnSelection(
    'Align',
    () => (draft, solids) => alignBodies(draft, bodiesOf(draft, solids), axis, alignment),
    false,
  );
}

export function distribute(axis: Axis): void {
  stepOnSelection(
    'Distribute',
    () => (draft, solids) => distributeBodies(draft, bodiesOf(draft, solids), axis),
    false,
  );
}
