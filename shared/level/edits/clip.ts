import { clipFaceName } from '../../carving/face-names.ts';
import { heightAbove, type Plane } from '../../math/plane.ts';
import { basisFromRotation, unrotate } from '../../math/rotation.ts';
import { scale } from '../../math/vector.ts';
import { isBrush } from '../../solids/brush.ts';
import { convexFormOf } from '../../solids/convex-form.ts';
import { equationOfPlane } from '../../solids/plane-equation.ts';
import type { PlaneEquation, Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { MOST_CLIPS } from '../format/solids.ts';
import { show } from '../problem.ts';
import { copyTracks } from '../timeline/carry-tracks.ts';
import { withPlane } from './brush.ts';
import { EditRefused } from './limits.ts';

export const flipped = ({ normal, offset }: Plane): Plane => ({ normal: scale(normal, -1), offset: -offset });

export const planeWithin = (solid: Solid, plane: Plane): Plane => ({
  normal: unrotate(basisFromRotation(solid.rotation), plane.normal),
  offset: -heightAbove(plane, solid.position),
});

/** A part thinner than this comes from the rounding of a position or an angle. */
const SKIN_METRES = 1e-5;

/** Whether any of the solid lies under a plane in its local space. */
function reachesUnder(solid: Solid, plane: Plane): boolean {
  const bodies = convexFormOf(solid)?.bodies ?? [];
  return bodies.some(({ corners }) => corners.some((corner) => heightAbove(plane, corner) < -SKIN_METRES));
}

const leavesNothing = ({ name, id }: Solid): EditRefused =>
  new EditRefused(`That would leave nothing of ${show(name ?? id)}.`);

/** What lies under a plane in its local space. The very solid, if the plane takes nothing off. */
function clipped(solid: Solid, plane: Plane): Solid {
  if (!reachesUnder(solid, flipped(plane))) return solid;
  if (!reachesUnder(solid, plane)) throw leavesNothing(solid);
  if (isBrush(solid)) return withPlane(solid, equationOfPlane(plane));
  const clips = [...(solid.clips ?? []), equationOfPlane(plane)];
  if (clips.length > MOST_CLIPS) throw new EditRefused(`A solid holds at most ${MOST_CLIPS} clips.`);
  return { ...solid, clips };
}

/** Keeps what lies under a plane in the world. Returns how many solids it changed. */
export function clipSolids(draft: Draft, solids: readonly Solid[], plane: Plane): number {
  return solids.filter((solid) => {
    const kept = clipped(solid, planeWithin(solid, plane));
    if (kept !== solid) draft.put(kept);
    return kept !== solid;
  }).length;
}

/** Parts in two each solid that the plane passes through. Returns the ids of the new halves. */
export const splitSolids = (draft: Draft, solids: readonly Solid[], plane: Plane): string[] =>
  solids.flatMap((solid) => {
    const local = planeWithin(solid, plane);
    if (!reachesUnder(solid, local) || !reachesUnder(solid, flipped(local))) return [];
    const id = draft.newId(solid.kind, solid.owner);
    draft.put(clipped(solid, local));
    draft.put({ ...clipped(solid, flipped(local)), id });
    copyTracks(draft, solid, id);
    return id;
  });

export function withClipReplaced(solid: Solid, index: number, clip: PlaneEquation): Solid {
  const changed = { ...solid, clips: solid.clips!.with(index, clip) };
  if (convexFormOf(changed)?.bodies.length === 0) throw leavesNothing(solid);
  return changed;
}

/** The faces of later clips are renamed, so their settings move with them. */
export function withoutClip(solid: Solid, index: number): Solid {
  const names = solid.clips!.map((_, at) => clipFaceName(at));
  const settings = Object.entries(solid.faces ?? {}).flatMap(([name, face]) => {
    const at = names.indexOf(name);
    return at === index ? [] : [[at > index ? names[at - 1] : name, face] as const];
  });
  return {
    ...solid,
    clips: names.length > 1 ? solid.clips!.toSpliced(index, 1) : undefined,
    faces: settings.length > 0 ? Object.fromEntries(settings) : undefined,
  };
}
