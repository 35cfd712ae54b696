import { centreOf, unionOf, type Bounds } from '../math/bounds.ts';
import { distance, length, perAxis, type Vec3 } from '../math/vector.ts';
import type { Surface } from '../solids/surface.ts';
import { numberFloats, type Numbering } from './distinct.ts';
import { groupClusters } from './group-clusters.ts';
import {
  NO_GROUP,
  type Cluster,
  type ClusterGroup,
  type Hierarchy,
  type HierarchyCluster,
} from './hierarchy.ts';
import { buildMeshlets } from './meshlets.ts';
import { GroupSimplifier } from './simplify-group.ts';

/** A draw item has five bits for its level. */
const HIGHEST_LEVEL = 31;
/** More than 32-bit rounding can take from a sphere, so that spheres still nest once they are packed. */
const SPHERE_MARGIN = 2 ** -20;
const UNOWNED = -1;
const FINISHED = -2;

interface Sphere {
  readonly centre: Vec3;
  readonly radius: number;
}

/** The hierarchy of any surface: group, lock what groups share, halve, split, and group again. */
export async function simplifiedHierarchy(
  surface: Surface,
  report: (fraction: number) => void = () => undefined,
): Promise<Hierarchy> {
  await GroupSimplifier.ready;
  const points = numberFloats(surface.positions, 3);
  const simplifier = new GroupSimplifier(surface, points);
  const clusters = buildMeshlets(surface).map((meshlet): HierarchyCluster => ({
    ...meshlet,
    surface,
    level: 0,
    source: NO_GROUP,
  }));
  const groups: ClusterGroup[] = [];
  const finished: Cluster[] = [];
  // Each level has about half the triangles of the one below.
  const expectedTriangles = 2 * surface.triangleFaces.length;
  let doneTriangles = 0;

  for (let first = 0, level = 1; first < clusters.length; level++) {
    const pending = clusters.slice(first);
    const parts = groupClusters(pending, surface.positions, points);
    const inputs = parts.map((part) => part.map((index) => pending[index]));
    const locked = sharedPoints(inputs, finished, points);
    inputs.forEach((input, index) => {
      const halved = level <= HIGHEST_LEVEL ? simplifier.simplify(input, locked) : undefined;
      const sources = input.filter(({ source }) => source !== NO_GROUP).map(({ source }) => groups[source]);
      const inherited = sources.reduce((most, { error }) => Math.max(most, error), 0);
      for (const parent of halved?.parents ?? [])
        clusters.push({ ...parent, surface, level, source: groups.length });
      groups.push({
        members: parts[index].map((member) => first + member),
        error: inherited + (halved?.error ?? Infinity),
        ...sphereAround(sources.length > 0 ? sources : input.map((meshlet) => sphereOf(meshlet))),
      });
      for (const member of input) {
        if (!halved) finished.push(member);
        doneTriangles += member.triangleFaces.length;
      }
      report(Math.min(doneTriangles / expectedTriangles, 1));
    });
    first += pending.length;
  }
  return { clusters, groups };
}

/** Flags each point that two groups use. Those must stay, or neighbours drawn at different levels would part. */
function sharedPoints(
  groups: readonly (readonly Cluster[])[],
  finished: readonly Cluster[],
  { numbers, count }: Numbering,
): Uint8Array {
  const owners = new Int32Array(count).fill(UNOWNED);
  const shared = new Uint8Array(count);
  const claim = (members: readonly Cluster[], owner: number): void => {
    for (const { indices } of members) {
      for (let at = 0; at < indices.length; at++) {
        const point = numbers[indices[at]];
        if (owners[point] !== owner && owners[point] !== UNOWNED) shared[point] = 1;
        owners[point] = owner;
      }
    }
  };
  claim(finished, FINISHED);
  groups.forEach(claim);
  return shared;
}

function sphereOf({ indices, surface: { positions } }: HierarchyCluster): Sphere {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < indices.length; at++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = positions[3 * indices[at] + axis];
      if (value < min[axis]) min[axis] = value;
      if (value > max[axis]) max[axis] = value;
    }
  }
  return { centre: centreOf({ min, max }), radius: distance(min, max) / 2 };
}

function sphereAround(spheres: readonly Sphere[]): Sphere {
  const boundsOf = ({ centre, radius }: Sphere): Bounds => ({
    min: perAxis((axis) => centre[axis] - radius),
    max: perAxis((axis) => centre[axis] + radius),
  });
  const centre = centreOf(spheres.map(boundsOf).reduce(unionOf));
  const radius = spheres.reduce(
    (most, inner) => Math.max(most, distance(centre, inner.centre) + inner.radius),
    0,
  );
  return { centre, radius: radius + SPHERE_MARGIN * (radius + length(centre)) };
}
