import { basisFromRotation, unrotate } from '../math/rotation.ts';
import type { Ray } from '../math/ray.ts';
import { subtract, type Vec3 } from '../math/vector.ts';

export type JsonValue = null | boolean | number | string | readonly JsonValue[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: JsonValue;
}

/** An immutable record with every default filled in. Its geometry is a pure function of it. */
export interface Solid {
  readonly id: string;
  readonly kind: string;
  readonly name?: string;
  readonly position: Vec3;
  /** Degrees about X, Y and Z. */
  readonly rotation: Vec3;
  /** Full extents in metres. Absent only where the kind has a size of its own. */
  readonly size?: Vec3;
  readonly material: string;
  readonly hidden?: true;
  readonly properties?: JsonObject;
  /** The kind's own parameters. */
  readonly [parameter: string]: unknown;
}

export interface SizedSolid extends Solid {
  readonly size: Vec3;
}

export function localRay(solid: Solid, ray: Ray): Ray {
  const basis = basisFromRotation(solid.rotation);
  return {
    origin: unrotate(basis, subtract(ray.origin, solid.position)),
    direction: unrotate(basis, ray.direction),
  };
}
