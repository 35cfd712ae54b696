import { basisFromRotation, rotate, unrotate } from '../math/rotation.ts';
import type { Ray } from '../math/ray.ts';
import { add, subtract, type Vec3 } from '../math/vector.ts';

export type JsonValue = null | boolean | number | string | readonly JsonValue[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: JsonValue;
}

/** `[nx, ny, nz, d]`: the points where `n · p ≤ d`, in local space. `n` need not be a unit vector. */
export type PlaneEquation = readonly [number, number, number, number];

/** A trigger is neither seen nor solid, a collider is solid but not seen, and a decoration is only seen. */
export const ROLES = ['solid', 'trigger', 'collider', 'decoration'] as const;
export type Role = (typeof ROLES)[number];

export const isSeen = ({ role }: Solid): boolean => role === 'solid' || role === 'decoration';

export const blocks = ({ role }: Solid): boolean => role === 'solid' || role === 'collider';

export interface FaceSettings {
  readonly material?: string;
  /** These two come from a `.map`, and matter only to one. */
  readonly alignment?: readonly number[];
  readonly flags?: readonly number[];
}

/** What decides a solid's geometry, and where that stands. */
export interface Form {
  readonly kind: string;
  readonly position: Vec3;
  /** Degrees about X, Y and Z. */
  readonly rotation: Vec3;
  /** Full extents in metres. Absent only where the kind has a size of its own. */
  readonly size?: Vec3;
  /** These two are in its local space, and never empty. */
  readonly cuts?: readonly Cut[];
  readonly clips?: readonly PlaneEquation[];
  /** The kind's own parameters. */
  readonly [parameter: string]: unknown;
}

export interface Cut extends Form {
  readonly id?: string;
  readonly name?: string;
  readonly properties?: JsonObject;
}

/**
 * An immutable record with every default filled in. Its geometry is a pure function of it. Markers and
 * placements of prefabs are records of this type too, so that every edit and tool serves them alike.
 */
export interface Solid extends Form {
  readonly id: string;
  readonly name?: string;
  readonly material: string;
  readonly faces?: Readonly<Record<string, FaceSettings>>;
  readonly role: Role;
  readonly group?: string;
  readonly hidden?: true;
  readonly locked?: true;
  readonly properties?: JsonObject;
  /** Never in a file. Set on a part: the id of the placement, or of the cut solid, that it is kept in. */
  readonly owner?: string;
}

export interface SizedSolid extends Solid {
  readonly size: Vec3;
}

export const localPoint = ({ position, rotation }: Solid, point: Vec3): Vec3 =>
  unrotate(basisFromRotation(rotation), subtract(point, position));

export const worldPoint = ({ position, rotation }: Solid, point: Vec3): Vec3 =>
  add(position, rotate(basisFromRotation(rotation), point));

export function localRay(solid: Solid, ray: Ray): Ray {
  const basis = basisFromRotation(solid.rotation);
  return {
    origin: unrotate(basis, subtract(ray.origin, solid.position)),
    direction: unrotate(basis, ray.direction),
  };
}
