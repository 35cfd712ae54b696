import { wouldCut } from '../../carving/boundary.ts';
import { polyhedronOf } from '../../math/convex.ts';
import { sizeOf } from '../../math/bounds.ts';
import { perAxis } from '../../math/vector.ts';
import { block } from '../../solids/block.ts';
import { brush } from '../../solids/brush.ts';
import { convexBodyOf } from '../../solids/convex-form.ts';
import { cylinder } from '../../solids/cylinder.ts';
import { fillsBox, localBoundsOf } from '../../solids/kinds.ts';
import { equationOfPlane } from '../../solids/plane-equation.ts';
import { room } from '../../solids/room.ts';
import type { Form, Solid } from '../../solids/solid.ts';
import { sphere } from '../../solids/sphere.ts';
import type { Draft } from '../draft.ts';
import { CUT_TYPES, DEEPEST_CUTS } from '../format/solids.ts';
import { newSolid } from '../new-solid.ts';
import { splitPartId } from '../parts.ts';
import { poseInto } from '../pose.ts';
import { show } from '../problem.ts';
import { dropTracks, targetsIn } from '../timeline/carry-tracks.ts';
import { requireWorkable } from '../workload.ts';
import { EditRefused } from './limits.ts';
import { tidy } from './tidy.ts';

const THINNEST_WALL_METRES = 0.03;

/** Only a closed, parametric solid can cut or be cut. */
export const isCarvable = ({ kind }: Form): boolean => CUT_TYPES.has(kind);

export function isCut(level: Pick<Draft, 'get'>, { owner }: Solid): boolean {
  const holder = owner === undefined ? undefined : level.get(owner);
  return holder !== undefined && isCarvable(holder);
}

/** Both are in the world. To touch is not enough. */
function overlaps(solid: Solid, cutter: Form): boolean {
  requireWorkable({ ...solid, cuts: [...(solid.cuts ?? []), cutter] });
  return wouldCut(solid, { ...cutter, ...poseInto(solid, cutter) });
}

const depthOf = ({ cuts = [] }: Form): number => 1 + Math.max(0, ...cuts.map(depthOf));

/** Makes a form in the world a cut of the solid, with an id such as `door-1`. Returns its id as a part. */
export function addCut(draft: Draft, owner: string, prefix: string, form: Form): string {
  if (depthOf(form) > DEEPEST_CUTS) throw new EditRefused(`Cuts can be nested at most ${DEEPEST_CUTS} deep.`);
  const id = draft.newId(prefix, owner);
  draft.put(newSolid(form.kind, { ...form, id, owner }));
  return id;
}

/**
 * Makes each cutter a cut of those of its neighbours that it overlaps, and removes it. One that overlaps
 * nothing stays. Returns the ids of the cuts.
 */
export function subtractSolids(
  draft: Draft,
  cutters: readonly Solid[],
  neighboursOf: (cutter: Solid) => readonly Solid[],
): string[] {
  const used: Solid[] = [];
  const made = cutters.flatMap((cutter) => {
    const targets = neighboursOf(cutter).filter((solid) => isCarvable(solid) && overlaps(solid, cutter));
    if (targets.length > 0) {
      used.push(cutter);
      draft.remove(cutter.id);
    }
    return targets.map(({ id }) => addCut(draft, id, 'cut', cutter));
  });
  if (made.length === 0) throw new EditRefused('The selection overlaps no solid that it could cut.');
  dropTracks(draft, targetsIn(draft, used), 'it is now a cut, which has keys of its own');
  return made;
}

/** The walls are `step` thick, or a half or a quarter of that and so on, where that would leave no room. */
export function hollowSolid(draft: Draft, solid: Solid, step: number): void {
  const title = show(solid.name ?? splitPartId(solid.id)?.key ?? solid.id);
  const isRound = !solid.clips && (solid.kind === cylinder.id || solid.kind === sphere.id);
  const sides = isRound ? [] : convexBodyOf(solid)?.faces.map(({ side }) => side);
  if (!sides) throw new EditRefused(`${title} is not a convex solid, so it cannot be hollowed.`);
  const size = sizeOf(localBoundsOf(solid));
  const inset = (metres: number): typeof sides =>
    sides.map((side) => ({ ...side, offset: side.offset - metres }));
  const fits = (metres: number): boolean =>
    3 * metres <= Math.min(...size) && (isRound || polyhedronOf(inset(1.25 * metres)) !== 'empty');
  const thickness = [1, 2, 4, 8, 16]
    .map((parts) => step / parts)
    .find((each) => each >= THINNEST_WALL_METRES && fits(each));
  if (!thickness) throw new EditRefused(`${title} is too thin to hollow.`);

  if (solid.kind === block.id && fillsBox({ ...solid, cuts: undefined })) {
    return draft.put(newSolid(room.id, { ...solid, thickness, slab: thickness }));
  }
  const pose = { position: solid.position, rotation: solid.rotation };
  const inner: Form = isRound
    ? {
        ...pose,
        kind: solid.kind,
        sides: solid.sides,
        size: perAxis((axis) => tidy(size[axis] - 2 * thickness)),
      }
    : { ...pose, kind: brush.id, planes: inset(thickness).map(equationOfPlane) };
  if (!overlaps(solid, inner)) throw new EditRefused(`${title} is hollow already.`);
  addCut(draft, solid.id, 'hollow', inner);
}
