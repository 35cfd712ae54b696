import { copySolids, moveSolids } from '../../shared/level/edits/move.ts';
import { tidy } from '../../shared/level/edits/tidy.ts';
import { quarterTurnPivot, turnSolids } from '../../shared/level/edits/turn.ts';
import { sizeOf, type Bounds } from '../../shared/math/bounds.ts';
import { IDENTITY, type Basis } from '../../shared/math/rotation.ts';
import { add, cross, dot, scale, ZERO, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { viewpointOf } from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { activeCamera } from '../editor/panes.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { fallOf } from './drop.ts';
import { editOnce } from './editing.ts';
import { longestAxis } from './grid.ts';
import { UP } from './ground.ts';
import { heldBounds } from './magnet.ts';
import { wallAxesOf } from './openings/held-cuts.ts';
import { beginStep, repeatRun, type Step } from './repeat.ts';
import { selected, type Selected } from './selected.ts';

/** `plan` gives the step to make, which Repeat can then make again. */
export function stepOnSelection(label: string, plan: (chosen: Selected) => Step, isRepeated = true): void {
  // A drag in progress goes first, since undoing it changes the selected records.
  openLevel().history.open?.cancel();
  const chosen = selected();
  if (!chosen) return;
  const step = plan(chosen);
  const remember = beginStep();
  editOnce(
    label,
    (draft) => step(draft, chosen.solids),
    () => remember(isRepeated ? step : undefined),
  );
}

export const repeat = (): void => stepOnSelection('Repeat', () => repeatRun, false);

/** The world axis that points most nearly to the right of the picture. */
function rightward(): Vec3 {
  const [x, , z] = viewpointOf(activeCamera(), 1, 1).right;
  return Math.abs(x) >= Math.abs(z) ? [Math.sign(x), 0, 0] : [0, 0, Math.sign(z)];
}

/** For cuts in a wall: the ways along it to the right of the picture, and up it. An orthographic view keeps to its own axes. */
function uprightWallOf({ solids }: Selected): { right: Vec3; up: Vec3 } | undefined {
  const [along, up] = wallAxesOf(solids) ?? [];
  if (!along || !up || up[1] < Math.SQRT1_2 || 'span' in activeCamera()) return undefined;
  return { right: scale(along, dot(along, viewpointOf(activeCamera(), 1, 1).right) < 0 ? -1 : 1), up };
}

/** A grid step of wall is left between a cut and its copy. */
function offsetAlongWall(chosen: Selected): Vec3 | undefined {
  const wall = uprightWallOf(chosen);
  if (!wall) return undefined;
  const { gridMetres } = useToolSettings.getState();
  const frame = { origin: ZERO, basis: [wall.right, wall.up, cross(wall.right, wall.up)] as const };
  const [width] = sizeOf(heldBounds(frame, chosen.solids));
  return scale(wall.right, (Math.ceil(width / gridMetres - 1e-4) + 1) * gridMetres);
}

/** By grid steps to the right, upward and away, as the camera sees them. In an orthographic view, away is up the picture. */
export function nudge([right, up, away]: Vec3): void {
  const across = rightward();
  const view = viewpointOf(activeCamera(), 1, 1);
  const [upward, ahead] = view.orthographic ? [scale(view.forward, -1), view.up] : [UP, cross(UP, across)];
  const steps = add(add(scale(across, right), scale(upward, up)), scale(ahead, away));
  stepOnSelection('Nudge', (chosen) => {
    // A cut stays in its wall, where away is up.
    const wall = uprightWallOf(chosen);
    const way = wall ? add(scale(wall.right, right), scale(wall.up, up + away)) : steps;
    const offset = scale(way, useToolSettings.getState().gridMetres);
    return (draft, solids) => moveSolids(draft, solids, offset);
  });
}

/** To the right by whole grid steps, far enough to clear these bounds. */
export function offsetBeside(bounds: Bounds): Vec3 {
  const { gridMetres } = useToolSettings.getState();
  const across = rightward();
  const steps = Math.ceil(tidy(Math.abs(dot(sizeOf(bounds), across)) / gridMetres));
  return scale(across, Math.max(steps, 1) * gridMetres);
}

/** The copy stands beside the original, so repeating it builds a row. */
export function duplicate(): void {
  stepOnSelection('Duplicate', (chosen) => {
    const offset = offsetAlongWall(chosen) ?? offsetBeside(chosen.bounds);
    return (draft, solids) => copySolids(draft, solids, offset);
  });
}

export function drop(): void {
  stepOnSelection(
    'Drop to Floor',
    () => (draft, solids) => moveSolids(draft, solids, [0, -tidy(fallOf(openLevel().world, solids)), 0]),
  );
}

/** About the middle of the selection, or as near to it as keeps a quarter turn on the grid. */
export function turnStep(
  { solids, bounds, centre }: Selected,
  axis: Axis,
  degrees: number,
  axes: Basis,
): Step {
  const { snap, gridMetres } = useToolSettings.getState();
  const nearest = longestAxis(axes[axis]);
  const keepsGrid = snap && Math.abs(degrees % 180) === 90 && axes.flat().every(Number.isInteger);
  const pivot = keepsGrid ? quarterTurnPivot(bounds, solids[0], nearest, gridMetres) : centre;
  return (draft, records) => turnSolids(draft, records, { pivot, axis, degrees, axes });
}

export function turn(axis: Axis, degrees: number): void {
  stepOnSelection('Rotate', (chosen) => turnStep(chosen, axis, degrees, IDENTITY));
}
