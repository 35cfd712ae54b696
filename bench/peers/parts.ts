import {
  BufferAttribute,
  BufferGeometry,
  Euler,
  Matrix4,
  MeshLambertMaterial,
  Quaternion,
  Vector3,
} from 'three';
import { DEFAULT_MATERIAL, paletteOf } from '../../shared/level/materials.ts';
import { newSolid } from '../../shared/level/new-solid.ts';
import { RADIANS_PER_DEGREE } from '../../shared/math/rotation.ts';
import { ZERO, type Vec3 } from '../../shared/math/vector.ts';
import { parametricKindOf } from '../../shared/solids/kinds.ts';
import type { SizedSolid } from '../../shared/solids/solid.ts';
import type { Surface } from '../../shared/solids/surface.ts';

/** A solid as `JSON.parse` gives it. Peers check nothing. */
export interface RawSolid {
  readonly kind: string;
  readonly position?: Vec3;
  readonly rotation?: Vec3;
  readonly size: Vec3;
  readonly sides?: number;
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
  Map.groupBy(solids, ({ kind, sides }) => {
    const key = sides === undefined ? kind : `${kind} ${sides}`;
    const shape = unitShapes.get(key) ?? unitShape(kind.toLowerCase(), sides);
    unitShapes.set(key, shape);
    return shape;
  });

function unitShape(kindId: string, sides: number | undefined): UnitShape {
  const solid = newSolid(kindId, { id: 'unit', size: [1, 1, 1], sides }) as SizedSolid;
  const kind = parametricKindOf(solid);
  return {
    geometry: geometryOf(kind.surface(solid)),
    coarser: (kind.coarser?.(solid) ?? []).map(({ surface, error }) => ({
      geometry: geometryOf(surface),
      error,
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
