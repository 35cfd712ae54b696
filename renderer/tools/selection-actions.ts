import { copySolids, moveSolids } from '../../shared/level/edits/move.ts';
import { tidy } from '../../shared/level/edits/tidy.ts';
import { quarterTurnPivot, turnSolids, type Turn } from '../../shared/level/edits/turn.ts';
import type { Draft } from '../../shared/level/draft.ts';
import { centreOf, sizeOf } from '../../shared/math/bounds.ts';
import { add, cross, dot, scale, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { viewpointOf } from '../../shared/view/camera.ts';
import { camera } from '../editor/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { fallOf } from './drop.ts';
import { editOnce } from './editing.ts';
import { selected, type Selected } from './selected.ts';

function editSelection(label: string, edit: (draft: Draft, chosen: Selected) => string[] | void): void {
  // A drag in progress goes first, since undoing it changes the selected records.
  openLevel().history.open?.cancel();
  const chosen = selected();
  if (chosen) editOnce(label, (draft) => edit(draft, chosen));
}

/** The world axis that points most nearly to the right of the picture. */
function rightward(): Vec3 {
  const [x, , z] = viewpointOf(camera(), 1, 1).right;
  return Math.abs(x) >= Math.abs(z) ? [Math.sign(x), 0, 0] : [0, 0, Math.sign(z)];
}

/** By grid steps to the right, upward and away, as the camera sees them. */
export function nudge([right, up, away]: Vec3): void {
  const across = rightward();
  const steps = add(add(scale(across, right), [0, up, 0]), scale(cross([0, 1, 0], across), away));
  const offset = scale(steps, useToolSettings.getState().gridMetres);
  editSelection('Nudge', (draft, { solids }) => moveSolids(draft, solids, offset));
}

/** The copy stands beside the original, so repeating it builds a row. */
export function duplicate(): void {
  const { gridMetres } = useToolSettings.getState();
  const across = rightward();
  editSelection('Duplicate', (draft, { solids, bounds }) => {
    const steps = Math.ceil(tidy(Math.abs(dot(sizeOf(bounds), across)) / gridMetres));
    return copySolids(draft, solids, scale(across, Math.max(steps, 1) * gridMetres));
  });
}

export function drop(): void {
  editSelection('Drop to Floor', (draft, { solids }) =>
    moveSolids(draft, solids, [0, -tidy(fallOf(openLevel().world, solids)), 0]),
  );
}

/** About the middle of the selection, or as near to it as keeps a quarter turn on the grid. */
export function turnOf({ solids, bounds }: Selected, axis: Axis, degrees: number): Turn {
  const { snap, gridMetres } = useToolSettings.getState();
  const keepsGrid = snap && Math.abs(degrees % 180) === 90;
  const pivot = keepsGrid ? quarterTurnPivot(bounds, solids[0], axis, gridMetres) : centreOf(bounds);
  return { pivot, axis, degrees };
}

export function turn(axis: Axis, degrees: number): void {
  editSelection('Rotate', (draft, chosen) => turnSolids(draft, chosen.solids, turnOf(chosen, axis, degrees)));
}
