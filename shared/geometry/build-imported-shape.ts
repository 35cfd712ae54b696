import { boundsOfPositions } from '../math/bounds.ts';
import type { Surface } from '../solids/surface.ts';
import { inCompactOrder } from './compact-order.ts';
import { packShape } from './pack-shape.ts';
import type { Shape } from './shape.ts';
import { simplifiedHierarchy } from './simplified-hierarchy.ts';

/** The shape of a surface that no parameters describe, whose triangles may come in any order. */
export async function buildImportedShape(
  surface: Surface,
  report?: (fraction: number) => void,
): Promise<Shape> {
  const hierarchy = await simplifiedHierarchy(inCompactOrder(surface), report);
  return packShape(hierarchy, boundsOfPositions(surface.positions));
}
