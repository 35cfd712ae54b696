import type { LevelDocument } from '../../shared/level/document.ts';
import { boundsOfBox, type Bounds } from '../../shared/math/bounds.ts';
import type { Axis, Vec3 } from '../../shared/math/vector.ts';
import { kindOf } from '../../shared/solids/kinds.ts';
import { openLevel } from '../editor/open-level.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { snapLength, stepMetres } from './grid.ts';

const FIRST_SIZE: Vec3 = [2, 2, 2];

interface Drawn {
  readonly id: string;
  readonly kind: string;
  readonly size: Vec3;
  readonly axis: Axis;
}

interface Memory {
  readonly byKind: Map<string, Drawn>;
  /** The height of a tower is no guide to the depth of a ledge, so floors and walls are kept apart. */
  readonly bySurface: Map<'floor' | 'wall', Drawn>;
  latestId?: string;
}

const memories = new WeakMap<LevelDocument, Memory>();

function memory(): Memory {
  const { document } = openLevel();
  if (!memories.has(document)) memories.set(document, { byKind: new Map(), bySurface: new Map() });
  return memories.get(document)!;
}

const surfaceOf = (axis: Axis): 'floor' | 'wall' => (axis === 1 ? 'floor' : 'wall');

/** A solid that was resized after it was drawn counts as it is now. */
function sizeNow({ id, kind, size }: Drawn): Vec3 {
  const solid = openLevel().document.get(id);
  return (solid?.kind === kind && solid.size) || size;
}

/** `axis` is the one that stands out from the surface that it was drawn on. */
export function rememberDrawn(id: string, axis: Axis): void {
  const solid = openLevel().document.get(id)!;
  const drawn = { id, kind: solid.kind, size: solid.size!, axis };
  memory().latestId = id;
  memory().byKind.set(solid.kind, drawn);
  if (!kindOf(solid).sheet) memory().bySurface.set(surfaceOf(axis), drawn);
}

export function lastSize(kind: string): Vec3 {
  const drawn = memory().byKind.get(kind);
  const size = drawn ? sizeNow(drawn) : (kindOf({ kind }).drawing?.firstSize ?? FIRST_SIZE);
  return kindOf({ kind }).sheet ? [size[0], 0, size[2]] : size;
}

export function lastDrawnBounds(): Bounds | undefined {
  const { document, world } = openLevel();
  const { latestId } = memory();
  const solid = latestId === undefined ? undefined : document.get(latestId);
  return solid && boundsOfBox(world.boxOf(solid));
}

/** How high a drag of this length makes a solid, until the height is set. */
export function firstHeightOf(
  kind: string,
  { axis, depth }: { readonly axis: Axis; readonly depth?: number },
  length: number,
): number {
  const habits = axis === 1 ? kindOf({ kind }).drawing : undefined;
  if (habits?.firstSize && habits.keepsSlope) {
    return snapLength((snapLength(length) * habits.firstSize[1]) / habits.firstSize[2]) || stepMetres();
  }
  if (habits?.firstSize) return lastSize(kind)[1];
  if (depth !== undefined) return depth;
  const drawn = memory().bySurface.get(surfaceOf(axis));
  return drawn ? sizeNow(drawn)[drawn.axis] : useToolSettings.getState().gridMetres;
}
