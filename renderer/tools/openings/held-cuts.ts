import { prefixOfCut } from '../../../shared/carving/face-names.ts';
import { spansOf } from '../../../shared/carving/spans.ts';
import { isCut } from '../../../shared/level/edits/cuts.ts';
import { cutsOf, outermostId } from '../../../shared/level/parts.ts';
import { pointAlong } from '../../../shared/math/ray.ts';
import { rotate, type Basis } from '../../../shared/math/rotation.ts';
import { AXES, cross, normalise, type Vec3 } from '../../../shared/math/vector.ts';
import type { Hit } from '../../../shared/residency/pick.ts';
import { formBoxOf } from '../../../shared/solids/kinds.ts';
import { localRay, type Solid } from '../../../shared/solids/solid.ts';
import type { Viewpoint } from '../../../shared/view/camera.ts';
import { openLevel } from '../../editor/open-level.ts';
import { selection } from '../../editor/selection.ts';
import { boxMark } from '../box-marks.ts';
import { UP } from '../ground.ts';
import type { Mark } from '../marks.ts';
import type { Pointer } from '../tool.ts';

/** A larger selection is not looked into, so that hovering stays free. */
const MOST_CUTS_HELD = 64;
/** A cut that is flush with a face is met as soon as that face is. */
const FLUSH_METRES = 1e-3;

function heldCuts(): Solid[] {
  const { document } = openLevel();
  const ids = selection().size > MOST_CUTS_HELD ? [] : [...selection()];
  return ids.flatMap((id) => document.get(id) ?? []).filter((record) => isCut(document, record));
}

export const cutMarks = (view: Viewpoint): Mark[] =>
  heldCuts().map((cut) => boxMark(view, openLevel().world.posedBoxOf(cut), 'wash', 'accent'));

/** A selected cut is taken hold of by the space that it leaves, even within its own solid. */
export function heldCutUnder({ ray, hit }: Pick<Pointer, 'ray' | 'hit'>): Hit | undefined {
  let nearest: Hit | undefined;
  for (const cut of heldCuts()) {
    const posed = openLevel().world.posed(cut);
    const enter = spansOf(posed, localRay(posed, ray)).find((span) => span.enter.distance > 0)?.enter;
    const hidden = hit && hit.solid.id !== cut.owner ? hit.distance + FLUSH_METRES : Infinity;
    if (!enter || enter.distance > (nearest?.distance ?? hidden)) continue;
    const slot = openLevel().document.slotOf(outermostId(cut.id))!;
    const normal = rotate(formBoxOf(posed).basis, enter.normal);
    nearest = { ...enter, normal, solid: cut, slot, point: pointAlong(ray, enter.distance) };
  }
  return nearest;
}

/** The cut that left the face, if its solid alone is selected or one of that solid's cuts is. */
export function cutOffered({ solid, face }: Hit): Solid | undefined {
  const index = solid.cuts?.findIndex((cut, at) => face.startsWith(prefixOfCut(cut, at))) ?? -1;
  if (index < 0 || solid.locked) return undefined;
  const isOpen =
    (selection().size === 1 && selection().has(solid.id)) ||
    heldCuts().some(({ owner }) => owner === solid.id);
  return isOpen ? cutsOf(solid)[index] : undefined;
}

/** An orthographic view shows a cut's faces edge on, so there it is offered wherever the ray goes through it. */
export function cutSeenUnder({ view, ray }: Pointer): Solid | undefined {
  if (!view.orthographic || selection().size !== 1) return undefined;
  const { document } = openLevel();
  const [id] = selection();
  const solid = document.get(heldCuts().at(0)?.owner ?? id);
  if (!solid?.cuts || solid.locked) return undefined;
  return cutsOf(solid).find((cut) => spansOf(cut, localRay(cut, ray)).length > 0);
}

/** If all of these are cuts: the ways along the first one's wall, up it, and through it. */
export function wallAxesOf(records: readonly Solid[]): Basis | undefined {
  const { document } = openLevel();
  if (records.length > MOST_CUTS_HELD || !records.every((record) => isCut(document, record)))
    return undefined;
  const owner = { ...document.get(records[0].owner!)!, cuts: undefined };
  const { centre, basis, halfSize } = formBoxOf(records[0]);
  // The wall is thinnest the way that the cut goes through it.
  const thicknesses = AXES.map((axis) =>
    spansOf(owner, localRay(owner, { origin: centre, direction: basis[axis] }))
      .filter(({ enter, leave }) => enter.distance < halfSize[axis] && leave.distance > -halfSize[axis])
      .reduce((least, { enter, leave }) => Math.min(least, leave.distance - enter.distance), Infinity),
  );
  const axis = thicknesses.lastIndexOf(Math.min(...thicknesses));
  const through = basis[axis];
  const along: Vec3 =
    Math.abs(through[1]) < 1 - 1e-6 ? normalise(cross(UP, through)) : basis[axis === 0 ? 1 : 0];
  return [along, cross(through, along), through];
}
