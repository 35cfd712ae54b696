import { surfaceOf } from '../carving/surface-of.ts';
import { localBoundsOf } from '../solids/kinds.ts';
import type { Cut, Form, Solid } from '../solids/solid.ts';
import type { Surface } from '../solids/surface.ts';
import { hierarchyOfLevels } from './coarse-hierarchy.ts';
import type { Hierarchy } from './hierarchy.ts';
import { packShape } from './pack-shape.ts';
import { withFacesApart } from './painted-faces.ts';
import type { Shape } from './shape.ts';

/** A wall with dozens of windows stays under this, and keeps its edge lines at any distance. */
const MOST_TRIANGLES_WITHOUT_PARENTS = 1000;

const keysOfCuts = new WeakMap<readonly Cut[], string>();

/** Cuts do not stretch with their solid, so its size is part of the key. A moved solid keeps its list. */
export function carvingKeyOf({ size, planes, cuts, clips }: Form): string {
  if (cuts && !keysOfCuts.has(cuts)) keysOfCuts.set(cuts, JSON.stringify(cuts, withoutNotes));
  return `${String(size ?? planes)} ${clips?.join()} ${cuts && keysOfCuts.get(cuts)}`;
}

const withoutNotes = (key: string, value: unknown): unknown =>
  key === 'name' || key === 'properties' ? undefined : value;

export async function buildCarvedShape(solid: Solid): Promise<Shape> {
  return packShape(await hierarchyOf(withFacesApart(surfaceOf(solid), solid)), localBoundsOf(solid));
}

async function hierarchyOf(surface: Surface): Promise<Hierarchy> {
  const triangles = surface.triangleFaces.length;
  if (triangles === 0) return { clusters: [], groups: [] };
  if (triangles <= MOST_TRIANGLES_WITHOUT_PARENTS) return hierarchyOfLevels(surface, []);
  const { simplifiedHierarchy } = await import('./simplified-hierarchy.ts');
  const { clusters, groups } = await simplifiedHierarchy(surface);
  // Edge coordinates hold only in the triangles that they were made for.
  const unlined = { ...surface, edges: undefined };
  return {
    clusters: clusters.map((each) => (each.level > 0 ? { ...each, surface: unlined } : each)),
    groups,
  };
}
