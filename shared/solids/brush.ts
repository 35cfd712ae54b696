import { boundsOfPoints, centreOf, sizeOf, type Bounds } from '../math/bounds.ts';
import { polyhedronOf, type Polyhedron } from '../math/convex.ts';
import { add, length, scale } from '../math/vector.ts';
import type { FacePlane, SolidKind } from './kind.ts';
import { mirroredEquation, movedEquation, planeOfEquation } from './plane-equation.ts';
import type { Form, PlaneEquation, SizedSolid, Solid } from './solid.ts';
import { SurfaceBuilder, type Surface } from './surface.ts';

/** Its `position` is the origin of its planes. A face is named by the index of its plane. */
export interface Brush extends Solid {
  readonly planes: readonly PlaneEquation[];
}

export const MOST_PLANES = 1024;

/** What a list of planes encloses. */
export interface Enclosure {
  readonly polyhedron: Polyhedron<FacePlane>;
  readonly bounds: Bounds;
  /** The planes that have a face, in the order of the list. */
  readonly sides: readonly FacePlane[];
}

const enclosures = new WeakMap<Brush['planes'], Enclosure | 'empty' | 'unbounded'>();

/** Worked out once for each list, which every moved or copied record shares. */
export function enclosureOf(planes: Brush['planes']): Enclosure | 'empty' | 'unbounded' {
  return enclosures.get(planes) ?? enclosures.set(planes, enclose(planes)).get(planes)!;
}

function enclose(planes: Brush['planes']): Enclosure | 'empty' | 'unbounded' {
  const all = planes.map((equation, index) => ({ ...planeOfEquation(equation), face: String(index) }));
  const polyhedron = polyhedronOf(all);
  if (typeof polyhedron === 'string') return polyhedron;
  const used = new Set(polyhedron.faces.map(({ side }) => side));
  return {
    polyhedron,
    bounds: boundsOfPoints(polyhedron.corners),
    sides: all.filter((side) => used.has(side)),
  };
}

export function enclosureOfBrush({ planes }: Pick<Brush, 'planes'>): Enclosure {
  const enclosure = enclosureOf(planes);
  if (typeof enclosure === 'string') throw new Error(`The brush is ${enclosure}`);
  return enclosure;
}

const keys = new WeakMap<Brush['planes'], string>();

/** The same for equal planes. */
export const keyOfBrush = ({ planes }: Pick<Brush, 'planes'>): string =>
  keys.get(planes) ?? keys.set(planes, `${brush.id} ${planes.join(' ')}`).get(planes)!;

/** A box that is no farther from the origin than this many times its least extent loses nothing to rounding. */
const NEAR_ORIGIN = 16;

/** The same shape about its origin, since the 32-bit positions of a surface are coarse far from that. */
export function centredBrush(solid: Brush): Brush {
  const { bounds } = enclosureOfBrush(solid);
  const back = scale(centreOf(bounds), -1);
  if (length(back) <= NEAR_ORIGIN * Math.min(...sizeOf(bounds))) return solid;
  return {
    ...solid,
    planes: solid.planes.map((plane) => movedEquation(plane, back)),
    clips: solid.clips?.map((clip) => movedEquation(clip, back)),
    cuts: solid.cuts?.map((cut) => ({ ...cut, position: add(cut.position, back) })),
  };
}

function surfaceOf(solid: Brush): Surface {
  const { polyhedron, sides } = enclosureOfBrush(solid);
  const builder = new SurfaceBuilder(sides.map(({ face }) => face));
  for (const { side, corners } of polyhedron.faces) {
    builder.polygon({ face: side.face, corners: corners.map((at) => polyhedron.corners[at]) }, side.normal);
  }
  return builder.finish();
}

/** It has no `size`, and reads none. */
export const brush: SolidKind<Brush & SizedSolid> = {
  id: 'brush',
  title: 'Brush',
  description: 'The convex solid under all of its planes.',
  parameters: [],
  faces: [],
  otherMirrorAxes: () => [1, 2],
  mirrored: ({ planes }, axis) => ({ planes: planes.map((plane) => mirroredEquation(plane, axis)) }),
  pieces: (solid) => [enclosureOfBrush(solid).sides],
  planeCount: ({ planes }) => planes.length,
  surface: surfaceOf,
};

export const isBrush = <Record extends Form>(record: Record): record is Record & Pick<Brush, 'planes'> =>
  record.kind === brush.id;
