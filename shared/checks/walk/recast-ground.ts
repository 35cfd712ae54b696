import type * as RecastModule from 'recast-navigation';
import type { Vec3 } from '../../math/vector.ts';

// Recast's stages are run one by one. Its ready-made generator leaves a context, a configuration and
// Detour's parameters in WASM memory on every call, where its caller cannot free them.

export interface Voxels {
  /** Of the box that they fill, which starts at the origin. */
  readonly size: Vec3;
  readonly width: number;
  readonly height: number;
}

/** The slope is in degrees, and the others in voxel heights. */
export interface Walker {
  readonly slope: number;
  readonly height: number;
  readonly climb: number;
}

/** In voxels, as Recast's own defaults are. */
const [MERGED_AREA, LONGEST_EDGE, OUTLINE_ERROR, SAMPLE_SPACING] = [400, 12, 1, 3];
const CORNERS_PER_POLYGON = 6;

let loading: Promise<[typeof RecastModule, RecastModule.RecastBuildContext]> | undefined;

/** Two calls of `init` at once would each start a module. */
function loadRecast(): NonNullable<typeof loading> {
  loading ??= import('recast-navigation').then(async (recast) => {
    await recast.init();
    return [recast, new recast.RecastBuildContext(false)];
  });
  return loading;
}

/** The triangles that can be stood on, each up to two voxels too high. */
export async function recastGround(
  positions: Float32Array,
  indices: Uint32Array,
  { size, width, height }: Voxels,
  walker: Walker,
): Promise<Vec3[][]> {
  const [recast, context] = await loadRecast();
  const [vertices, triangles] = [new recast.VerticesArray(), new recast.TrianglesArray()];
  const areas = new recast.TriangleAreasArray();
  const [field, compact] = [recast.allocHeightfield(), recast.allocCompactHeightfield()];
  const [contours, polygons] = [recast.allocContourSet(), recast.allocPolyMesh()];
  const detail = recast.allocPolyMeshDetail();
  try {
    const [vertexCount, count] = [positions.length / 3, indices.length / 3];
    const [columns, rows] = [size[0], size[2]].map((metres) => Math.round(metres / width));
    vertices.copy(positions);
    triangles.copy(Int32Array.from(indices));
    areas.copy(new Uint8Array(count));
    recast.markWalkableTriangles(context, walker.slope, vertices, vertexCount, triangles, count, areas);
    requireMemory(
      recast.createHeightfield(context, field, columns, rows, [0, 0, 0], [...size], width, height),
    );
    requireMemory(
      recast.rasterizeTriangles(context, vertices, vertexCount, triangles, areas, count, field, walker.climb),
    );
    recast.filterLowHangingWalkableObstacles(context, walker.climb, field);
    recast.filterLedgeSpans(context, walker.height, walker.climb, field);
    recast.filterWalkableLowHeightSpans(context, walker.height, field);
    const wallEdges = recast.Recast.RC_CONTOUR_TESS_WALL_EDGES;
    const isBuilt =
      recast.buildCompactHeightfield(context, walker.height, walker.climb, field, compact) &&
      recast.buildDistanceField(context, compact) &&
      recast.buildRegions(context, compact, 0, 0, MERGED_AREA) &&
      recast.buildContours(context, compact, OUTLINE_ERROR, LONGEST_EDGE, contours, wallEdges) &&
      recast.buildPolyMesh(context, contours, CORNERS_PER_POLYGON, polygons) &&
      recast.buildPolyMeshDetail(context, polygons, compact, SAMPLE_SPACING * width, height, detail);
    return isBuilt ? trianglesOf(detail) : [];
  } finally {
    for (const array of [vertices, triangles, areas]) array.destroy();
    recast.freeHeightfield(field);
    recast.freeCompactHeightfield(compact);
    recast.freeContourSet(contours);
    recast.freePolyMesh(polygons);
    recast.freePolyMeshDetail(detail);
  }
}

function requireMemory(isAllocated: boolean): void {
  if (!isAllocated) throw new Error('Recast ran out of memory.');
}

/** A mesh is its first vertex, its vertices, its first triangle and its triangles. A triangle's fourth number is flags. */
function trianglesOf(detail: RecastModule.RecastPolyMeshDetail): Vec3[][] {
  const found: Vec3[][] = [];
  for (let mesh = 0; mesh < detail.nmeshes(); mesh++) {
    const [firstVertex, , first, count] = [0, 1, 2, 3].map((part) => detail.meshes(4 * mesh + part));
    for (let triangle = first; triangle < first + count; triangle++) {
      const starts = [0, 1, 2].map((corner) => 3 * (firstVertex + detail.tris(4 * triangle + corner)));
      found.push(starts.map((at) => [detail.verts(at), detail.verts(at + 1), detail.verts(at + 2)]));
    }
  }
  return found;
}
