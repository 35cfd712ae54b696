import { ZERO, type Vec3 } from '../math/vector.ts';
import { brush } from '../solids/brush.ts';
import { kindOf } from '../solids/kinds.ts';
import { MARKER } from '../solids/marker.ts';
import { mesh } from '../solids/mesh.ts';
import { prefab } from '../solids/prefab.ts';
import type { Solid } from '../solids/solid.ts';
import { COVERS, NO_BANDS, terrain } from '../solids/terrain.ts';
import { DEFAULT_MATERIAL } from './materials.ts';

export type SolidFields = Partial<Solid> & { readonly id: string };

/**
 * A record with its defaults filled in. The fields must be valid; parameters of other kinds are left out.
 * Every key is always set, in one order, so that all records of a kind share a hidden class.
 */
export function newSolid(kind: string, fields: SolidFields): Solid {
  const record: Record<string, unknown> & Solid = {
    id: fields.id,
    kind,
    name: fields.name,
    position: orZero(fields.position),
    rotation: orZero(fields.rotation),
    size: fields.size,
    cuts: fields.cuts?.length ? fields.cuts : undefined,
    clips: fields.clips?.length ? fields.clips : undefined,
    material: fields.material ?? DEFAULT_MATERIAL,
    faces: fields.faces,
    role: fields.role ?? 'solid',
    group: fields.group,
    hidden: fields.hidden || undefined,
    locked: fields.locked || undefined,
    properties: fields.properties,
    owner: fields.owner,
  };
  if (kind === mesh.id) record.source = fields.source;
  else if (kind === brush.id) record.planes = fields.planes;
  else if (kind === prefab.id) record.prefab = fields.prefab;
  else if (kind === MARKER) record.marker = fields.marker;
  else if (kind === terrain.id)
    Object.assign(record, {
      cover: fields.cover ?? COVERS[0],
      seaLevel: fields.seaLevel,
      bands: fields.bands ?? NO_BANDS,
    });
  for (const { key, default: usual } of kindOf(record).parameters) record[key] = fields[key] ?? usual;
  return record;
}

const orZero = (vector: Vec3 | undefined): Vec3 =>
  !vector || (vector[0] === 0 && vector[1] === 0 && vector[2] === 0) ? ZERO : vector;
