import { centredBounds, centreOf, sizeOf, type Bounds, type OrientedBox } from '../math/bounds.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add, scale } from '../math/vector.ts';
import { arch } from './arch.ts';
import { block } from './block.ts';
import { brush, enclosureOfBrush, isBrush } from './brush.ts';
import { cone } from './cone.ts';
import { cylinder } from './cylinder.ts';
import type { Kind, SolidKind } from './kind.ts';
import { isImage, markerKindOf, MARKER, type ImageMarker } from './marker.ts';
import { isMesh, mesh, type MeshSolid } from './mesh.ts';
import { pipe } from './pipe.ts';
import { plane } from './plane.ts';
import { prefab } from './prefab.ts';
import { ramp } from './ramp.ts';
import { room } from './room.ts';
import type { Form, SizedSolid, Solid } from './solid.ts';
import { sphere } from './sphere.ts';
import { stairs } from './stairs.ts';
import { terrain } from './terrain.ts';
import { wedge } from './wedge.ts';

/** The parametric kinds, which are the ones that can be drawn out. */
export const KINDS: readonly SolidKind[] = [
  block,
  plane,
  ramp,
  wedge,
  cylinder,
  sphere,
  cone,
  stairs,
  arch,
  pipe,
  room,
];

/** The kinds whose geometry follows from their record alone. */
export const ANALYTIC_KINDS: readonly SolidKind[] = [...KINDS, brush];

/** Every kind that a level's `solids` may hold. */
export const LEVEL_KINDS: readonly Kind[] = [...ANALYTIC_KINDS, terrain, mesh, prefab];

const kindsById = new Map(ANALYTIC_KINDS.map((kind) => [kind.id, kind]));

export const findKind = (id: string): SolidKind | undefined => kindsById.get(id);

export function kindOf(record: { readonly kind: string; readonly marker?: unknown }): Kind {
  if (record.kind === mesh.id) return mesh;
  if (record.kind === terrain.id) return terrain;
  if (record.kind === prefab.id) return prefab;
  return record.kind === MARKER ? markerKindOf(String(record.marker)) : parametricKindOf(record);
}

/** Whether a record has a surface of its own, which a marker and a placement of a prefab have not. */
export const hasSurface = ({ kind }: Solid): boolean => kind !== MARKER && kind !== prefab.id;

/** Nothing can be seen through its box, so the box may hide other solids and bury their faces. */
export const fillsBox = (solid: Solid): boolean =>
  !solid.cuts && !solid.clips && findKind(solid.kind)?.fillsBox?.(solid as SizedSolid) === true;

/** The box of a solid or cut of an analytic kind, in its local space. */
export const localBoundsOf = (form: Form): Bounds =>
  isBrush(form) ? enclosureOfBrush(form).bounds : centredBounds(form.size!);

export const hasSlabs = (solid: Solid): boolean => findKind(solid.kind)?.hasSlabs === true;

/** That box, in the space that the form stands in. */
export function formBoxOf(form: Form): OrientedBox {
  const bounds = localBoundsOf(form);
  const basis = basisFromRotation(form.rotation);
  const centre = add(form.position, rotate(basis, centreOf(bounds)));
  return { centre, basis, halfSize: scale(sizeOf(bounds), 0.5) };
}

export function parametricKindOf(solid: { readonly kind: string }): SolidKind {
  const kind = findKind(solid.kind);
  if (!kind) throw new Error(`"${solid.kind}" is not a parametric kind`);
  return kind;
}

/** Whether its `source` is the path of a file, from the level. */
export const namesFile = (record: Solid): record is MeshSolid | ImageMarker =>
  isMesh(record) || isImage(record);
