import { scale, type Vec3 } from '../../shared/math/vector.ts';
import type { Kind } from '../../shared/solids/kind.ts';
import { kindOf, LEVEL_KINDS } from '../../shared/solids/kinds.ts';
import { isMarker, markerKindOf } from '../../shared/solids/marker.ts';
import { isMesh } from '../../shared/solids/mesh.ts';
import { isNumeric } from '../../shared/solids/parameter.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { isTerrain } from '../../shared/solids/terrain.ts';
import { openLevel } from './open-level.ts';

/** On becoming another kind, a record keeps its box, and the parameters that suit both kinds. */
export function fieldsForKind(record: Solid, kindName: unknown): Record<string, unknown> {
  if (typeof kindName !== 'string') return {};
  const from = kindOf(record);
  const to = isMarker(record)
    ? markerKindOf(kindName)
    : LEVEL_KINDS.find(({ id }) => id === kindName.toLowerCase());
  if (!to || to === from) return {};
  const fields: Record<string, unknown> = isMesh(record)
    ? { source: undefined, size: scale(openLevel().world.boxOf(record).halfSize, 2) }
    : { size: record.size };
  for (const { key } of from.parameters) if (!takes(to, key, record[key])) fields[key] = undefined;
  if (isTerrain(record)) Object.assign(fields, { bands: undefined, cover: undefined, seaLevel: undefined });
  if (to.sheet !== from.sheet && fields.size) {
    const [width, , depth] = fields.size as Vec3;
    fields.size = [width, to.sheet ? 0 : Math.min(width, depth), depth];
  }
  return fields;
}

function takes(kind: Kind, key: string, value: unknown): boolean {
  const parameter = kind.parameters.find((each) => each.key === key);
  if (!parameter || !isNumeric(parameter)) return parameter !== undefined;
  return Number(value) >= parameter.min && Number(value) <= parameter.max;
}
