import { centreOf, sizeOf } from '../../math/bounds.ts';
import { hullOf } from '../../math/convex-hull.ts';
import type { Polyhedron } from '../../math/convex.ts';
import { heightAbove } from '../../math/plane.ts';
import { add, dot, perAxis, scale, subtract, type Vec3 } from '../../math/vector.ts';
import {
  brush,
  enclosureOf,
  enclosureOfBrush,
  isBrush,
  MOST_PLANES,
  type Brush,
} from '../../solids/brush.ts';
import { convexBodyOf, convexFormOf } from '../../solids/convex-form.ts';
import type { FacePlane } from '../../solids/kind.ts';
import { equationOfPlane, movedEquation, tidyEquation } from '../../solids/plane-equation.ts';
import type { PlaneEquation, Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { PLANES } from '../format/planes.ts';
import { newSolid } from '../new-solid.ts';
import { show } from '../problem.ts';
import { inheritedFaces } from './inherited-faces.ts';
import { allowedSize, EditRefused } from './limits.ts';
import { snapTo, tidyVector } from './tidy.ts';

// Each of these returns the brush that a solid becomes, or refuses. Points and planes are in local space.

interface NewFace {
  readonly plane: PlaneEquation;
  /** The face of the old solid whose settings it takes. */
  readonly from?: string;
}

const ON_PLANE_METRES = 1e-6;
const NO_VOLUME = 'That would leave the solid with no volume.';

/** Planes that have no face are dropped, and the rest take their settings to their new places. */
function withFaces(solid: Solid, wanted: readonly NewFace[]): Brush {
  if (wanted.length > MOST_PLANES) throw tooManyPlanes();
  const all = wanted.map(({ plane }) => plane);
  const enclosure = enclosureOf(all);
  if (enclosure === 'empty') throw new EditRefused(NO_VOLUME);
  const kept = enclosure === 'unbounded' ? wanted : enclosure.sides.map(({ face }) => wanted[Number(face)]);
  return newSolid(brush.id, {
    ...solid,
    size: undefined,
    clips: undefined,
    planes: allowedPlanes(kept.length === all.length ? all : kept.map(({ plane }) => plane)),
    faces: inheritedFaces(
      solid,
      kept.map(({ from }, index) => [String(index), from]),
    ),
  }) as Brush;
}

const tooManyPlanes = (): EditRefused =>
  new EditRefused(`A brush has at most ${MOST_PLANES.toLocaleString('en')} faces. Use fewer sides.`);

function allowedPlanes(planes: Brush['planes']): Brush['planes'] {
  const fault = PLANES.check(planes, 'planes');
  if (fault) throw new EditRefused(`That cannot be done: ${fault.cause}.`);
  return planes;
}

function bodyOf(solid: Solid): Polyhedron<FacePlane> {
  const body = convexBodyOf(solid);
  if (body) return body;
  if (convexFormOf(solid)?.isExact === false) throw tooManyPlanes();
  throw new EditRefused(`${show(solid.name ?? solid.id)} is not a convex solid, so it cannot be a brush.`);
}

/** A brush's own planes keep their numbers. Those that clips add come after them. */
function facesOf(solid: Solid): NewFace[] {
  const own = isBrush(solid) ? solid.planes.map((plane, index) => ({ plane, from: String(index) })) : [];
  const others = bodyOf(solid).faces.filter(({ side }) => !own[Number(side.face)]);
  return [...own, ...others.map(({ side }) => ({ plane: equationOfPlane(side), from: side.face }))];
}

export const asBrush = (solid: Solid): Brush =>
  isBrush(solid) && !solid.clips ? solid : withFaces(solid, facesOf(solid));

/** Solids that are not convex are left as they are, unless that is all of them. */
export function convertToBrushes(draft: Draft, solids: readonly Solid[]): void {
  const convex = solids.filter(convexBodyOf);
  for (const solid of convex.length > 0 ? convex : solids) draft.put(asBrush(solid));
}

export const withPlane = (solid: Solid, plane: PlaneEquation): Brush =>
  withFaces(solid, [...facesOf(solid), { plane }]);

/** Moves one face along its normal. Its neighbours stay in their planes. */
export function withFacePushed(solid: Solid, { face, normal }: FacePlane, metres: number): Brush {
  const pushed = (plane: PlaneEquation): PlaneEquation =>
    tidyEquation(movedEquation(plane, scale(normal, metres)));
  return withFaces(
    solid,
    facesOf(solid).map(({ plane, from }) => ({ plane: from === face ? pushed(plane) : plane, from })),
  );
}

/** The prism that a face sweeps out. */
export function extrudedFace(solid: Solid, face: string, by: Vec3): Brush {
  const { corners, faces } = bodyOf(solid);
  const base = faces
    .filter(({ side }) => side.face === face)
    .flatMap((each) => each.corners.map((at) => corners[at]));
  const hull = hullOf([...base, ...base.map((corner) => add(corner, by))]);
  if (!hull) throw new EditRefused(NO_VOLUME);
  const sides = hull.map((side) => ({ plane: equationOfPlane(side), from: face }));
  return withFaces({ ...solid, cuts: undefined }, sides);
}

/** Where planes meet at a shallow angle, a corner is found nanometres off the grid, which must not add up. */
const exact = (corner: Vec3): Vec3 =>
  perAxis((axis) => {
    const short = snapTo(corner[axis], 1e-5);
    return Math.abs(corner[axis] - short) < 1e-8 ? short : corner[axis];
  });

/** The hull of the corners of `convexBodyOf(solid)`, once those with these indices have moved. */
export function withCornersMoved(solid: Solid, moved: ReadonlySet<number>, by: Vec3): Brush {
  const { corners, faces } = bodyOf(solid);
  const points = corners.map((corner, index) => exact(moved.has(index) ? add(corner, by) : corner));
  const hull = hullOf(points);
  if (!hull) throw new EditRefused(NO_VOLUME);
  // Corners that have come together count once, so a face that has shrunk to a line has no heir.
  const places = points.map((point) => String(tidyVector(point)));
  const placesByFace = faces.map((face) => [...new Set(face.corners.map((corner) => places[corner]))]);
  const heirs = hull.map((plane) => {
    const held = new Set(places.filter((_, at) => heightAbove(plane, points[at]) > -ON_PLANE_METRES));
    // A new face descends from the old one with which it shares most corners, and of those the most parallel.
    const scores = faces.map(
      ({ side }, at) =>
        placesByFace[at].filter((place) => held.has(place)).length + dot(side.normal, plane.normal) / 3,
    );
    const index = scores.indexOf(Math.max(...scores));
    const from = faces[index].side.face;
    return { plane: equationOfPlane(plane), from, rank: Number.isNaN(Number(from)) ? index : Number(from) };
  });
  return withFaces(
    solid,
    heirs.sort((a, b) => a.rank - b.rank),
  );
}

/** Stretches its box to a size. `still` is the point of the box, from −1 to 1, that stays where it is. */
export function stretchedBrush<Record extends Pick<Brush, 'planes'>>(
  solid: Record,
  size: Vec3,
  still: Vec3,
): Record {
  const { bounds } = enclosureOfBrush(solid);
  const [old, centre] = [sizeOf(bounds), centreOf(bounds)];
  const anchor = perAxis((axis) => centre[axis] + (still[axis] * old[axis]) / 2);
  const allowed = allowedSize(brush.id, size);
  const planes = solid.planes.map((plane) => {
    const normal = perAxis((axis) => plane[axis]);
    const turned = perAxis((axis) => (normal[axis] * old[axis]) / allowed[axis]);
    return tidyEquation([...turned, plane[3] + dot(subtract(turned, normal), anchor)]);
  });
  return { ...solid, planes: allowedPlanes(planes) };
}
