import { centreOf, sizeOf } from '../math/bounds.ts';
import type { Plane } from '../math/plane.ts';
import { basisFromRotation, IDENTITY, rotate, type Basis } from '../math/rotation.ts';
import { add, dot, length, ZERO, type Vec3 } from '../math/vector.ts';
import type { FacePlane } from '../solids/kind.ts';
import { localBoundsOf, parametricKindOf } from '../solids/kinds.ts';
import { planeOfEquation } from '../solids/plane-equation.ts';
import type { Form, SizedSolid } from '../solids/solid.ts';
import { clipFaceName, prefixOfCut } from './face-names.ts';
import { SharedPlanes, type SharedPlane } from './shared-planes.ts';

/** Where a form stands in the space of the outermost solid. */
interface Frame {
  readonly origin: Vec3;
  readonly basis: Basis;
}

export interface Side extends SharedPlane, FacePlane {
  readonly body: Body;
  /** The plane as its kind gave it. A clip has none. */
  readonly source: FacePlane | undefined;
}

/** A form and its cuts as planes in one space: what is in one of the cells, and in none of the cuts. */
export interface Body extends Frame {
  readonly form: Form;
  /** The kind's convex pieces, each with the clips added. */
  readonly cells: readonly (readonly Side[])[];
  readonly cuts: readonly Body[];
  /** Of a sphere around it. */
  readonly centre: Vec3;
  readonly radius: number;
}

export const isCarved = (form: Form): boolean => form.cuts !== undefined || form.clips !== undefined;

const frameOf = (form: Form, parent: Frame): Frame => ({
  origin: add(parent.origin, rotate(parent.basis, form.position)),
  basis: basisFromRotation(form.rotation).map((axis) => rotate(parent.basis, axis)) as unknown as Basis,
});

const OWN_SPACE: Frame = { origin: ZERO, basis: IDENTITY };
const bodies = new WeakMap<Form, Body>();

/** In the form's own space. */
export function bodyOf(form: Form): Body {
  const body = bodies.get(form) ?? placedBody(form, OWN_SPACE, '', new SharedPlanes());
  bodies.set(form, body);
  return body;
}

function placedBody(form: Form, { origin, basis }: Frame, prefix: string, planes: SharedPlanes): Body {
  const bounds = localBoundsOf(form);
  const centre = add(origin, rotate(basis, centreOf(bounds)));
  const cells: Side[][] = [];
  const cuts: Body[] = [];
  const body: Body = { form, origin, basis, cells, cuts, centre, radius: length(sizeOf(bounds)) / 2 };
  const sideOf = (local: Plane, face: string, source?: FacePlane): Side => {
    const turned = rotate(basis, local.normal);
    const { normal, offset, id } = planes.share(
      { normal: turned, offset: local.offset + dot(turned, origin) },
      centre,
    );
    return { normal, offset, id, face: prefix + face, body, source };
  };

  const pieces = parametricKindOf(form).pieces(form as SizedSolid);
  const own = pieces.map((piece) => piece.map((plane) => sideOf(plane, plane.face, plane)));
  const clips = (form.clips ?? []).map((clip, index) => sideOf(planeOfEquation(clip), clipFaceName(index)));
  for (const sides of own) {
    const seen = new Set<number>();
    const cell = [...sides, ...clips].filter(({ id }) => !seen.has(id) && seen.add(id));
    if (!cell.some(({ id }) => seen.has(-id))) cells.push(cell);
  }
  form.cuts?.forEach((cut, index) =>
    cuts.push(placedBody(cut, frameOf(cut, body), prefix + prefixOfCut(cut, index), planes)),
  );
  return body;
}
