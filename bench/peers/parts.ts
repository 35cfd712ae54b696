import {
  BufferAttribute,
  BufferGeometry,
  Euler,
  Matrix4,
  MeshLambertMaterial,
  Quaternion,
  Vector3,
} from 'three';
import { prototypeOf, shapeKeyOf } from '../../shared/geometry/build-shape.ts';
import { DEFAULT_MATERIAL, paletteOf } from '../../shared/level/materials.ts';
import { newSolid } from '../../shared/level/new-solid.ts';
import { RADIANS_PER_DEGREE } from '../../shared/math/rotation.ts';
import { multiply, ZERO, type Vec3 } from '../../shared/math/vector.ts';
import { findKind, parametricKindOf } from '../../shared/solids/kinds.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import type { Surface } from '../../shared/solids/surface.ts';

/** A solid as `JSON.parse` gives it. Peers check nothing. */
export interface RawSolid {
  readonly kind: string;
  readonly position?: Vec3;
  readonly rotation?: Vec3;
  readonly size: Vec3;
  readonly sides?: number;
  readonly bevel?: number;
  readonly hidden?: boolean;
}

/** The product's own triangles for a solid of 1 m. */
export interface UnitShape {
  readonly geometry: BufferGeometry;
  readonly coarser: readonly { readonly geometry: BufferGeometry; readonly error: number }[];
}

export type SolidsByShape = ReadonlyMap<UnitShape, readonly RawSolid[]>;

export const MATERIAL = new MeshLambertMaterial({ color: paletteOf([]).get(DEFAULT_MATERIAL)?.color });

/** Kept from the warm-up level, so no peer is timed making them. */
const unitShapes = new Map<string, UnitShape>();

export const groupByShape = (solids: readonly RawSolid[]): SolidsByShape =>
  Map.groupBy(solids, (raw) => {
    const key = keyOf(raw);
    const shape = unitShapes.get(key) ?? unitShape(recordOf(raw));
    unitShapes.set(key, shape);
    return shape;
  });

const recordOf = (raw: RawSolid): Solid =>
  newSolid(raw.kind.toLowerCase(), { ...raw, id: 'unit', hidden: undefined });

/** Peers are not charged for making a record of a solid that is a mere stretch of its kind. */
function keyOf(raw: RawSolid): string {
  if (findKind(raw.kind)?.prototypeSize && (raw.kind !== 'block' || raw.bevel))
    return shapeKeyOf(recordOf(raw));
  return raw.sides === undefined ? raw.kind : `${raw.kind} ${raw.sides}`;
}

function unitShape(solid: Solid): UnitShape {
  const prototype = prototypeOf(solid);
  const kind = parametricKindOf(prototype);
  const [x, y, z] = prototype.size.map((extent) => 1 / (extent || 1));
  const mostShrink = Math.max(...multiply([x, y, z], kind.errorAxes ?? [1, 1, 1]));
  return {
    geometry: geometryOf(kind.surface(prototype)).scale(x, y, z),
    coarser: (kind.coarser?.(prototype) ?? []).map(({ surface, error }) => ({
      geometry: geometryOf(surface).scale(x, y, z),
      error: error * mostShrink,
    })),
  };
}

export function geometryOf({
  positions,
  normals,
  indices,
}: Pick<Surface, 'positions' | 'normals' | 'indices'>): BufferGeometry {
  const fitsShortIndices = positions.length / 3 < 0xffff;
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(fitsShortIndices ? new Uint16Array(indices) : indices, 1));
}

const [translation, stretch, angles, turn] = [new Vector3(), new Vector3(), new Euler(), new Quaternion()];
const matrix = new Matrix4();

/** The next call overwrites the result. */
export function worldFromUnit({ position = ZERO, rotation = ZERO, size }: RawSolid): Matrix4 {
  angles.set(
    rotation[0] * RADIANS_PER_DEGREE,
    rotation[1] * RADIANS_PER_DEGREE,
    rotation[2] * RADIANS_PER_DEGREE,
    'YXZ',
  );
  // A flat solid keeps its unit height, which it does not use, so that the matrix has an inverse.
  stretch.set(size[0], size[1] || 1, size[2]);
  return matrix.compose(translation.fromArray(position), turn.setFromEuler(angles), stretch);
}
