import { positionOf, viewsOf, type VertexViews } from '../../geometry/vertex.ts';
import { multiply, type Vec3 } from '../../math/vector.ts';
import { buildPatch, type PatchMesh } from '../build-patch.ts';
import type { DetailedSolid } from '../candidate.ts';
import { TileTrees, type TileNode } from '../tile-trees.ts';
import { meshletsOf } from './specimens.ts';

export interface UnpackedPatch {
  readonly cluster: number;
  readonly tile: TileNode;
  readonly mesh: PatchMesh;
  readonly views: VertexViews;
  /** For each vertex, in the solid's local metres. */
  readonly positions: readonly Vec3[];
  /** Three vertices each. */
  readonly triangles: readonly (readonly number[])[];
}

/** Every tile of every meshlet, built. */
export function wholePatchesOf(owner: DetailedSolid): UnpackedPatch[] {
  const trees = new TileTrees();
  const { halfSize } = owner.box;
  const tilesOf = (node: TileNode): TileNode[] =>
    node.patchKey === undefined ? trees.childrenOf(node).flatMap(tilesOf) : [node];
  const unpack = (cluster: number, tile: TileNode): UnpackedPatch => {
    const mesh = buildPatch({ facets: tile.facets, tile: tile.rectangle, halfSize });
    const views = viewsOf(mesh.vertices);
    const triangles = mesh.pages.flatMap(({ firstVertex, firstTriangle, triangleCount }) =>
      Array.from({ length: triangleCount }, (_, at) =>
        [0, 1, 2].map((corner) => firstVertex + mesh.triangles[3 * (firstTriangle + at) + corner]),
      ),
    );
    const positions: Vec3[] = [];
    for (const vertex of triangles.flat())
      positions[vertex] ??= multiply(positionOf(views, vertex), halfSize);
    return { cluster, tile, mesh, views, positions, triangles };
  };
  return meshletsOf(owner).flatMap((meshlet) =>
    trees
      .rootsOf(meshlet)
      .flatMap(tilesOf)
      .map((tile) => unpack(meshlet.cluster, tile)),
  );
}
