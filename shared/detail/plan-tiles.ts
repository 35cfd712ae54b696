import { distanceToBounds, type Bounds, type OrientedBox } from '../math/bounds.ts';
import { Heap } from '../math/heap.ts';
import { unrotate } from '../math/rotation.ts';
import { subtract, type Vec3 } from '../math/vector.ts';
import type { Viewpoint } from '../view/camera.ts';
import type { DetailCandidate } from './candidate.ts';
import type { TileNode, TileTrees } from './tile-trees.ts';

export const PATCH_TRIANGLE_BUDGET = 200_000;
/** A tile is charged at least this, which bounds the number of tiles and so the work of each frame. */
const LEAST_TILE_TRIANGLES = 100;

export interface PlannedTile {
  /** Its index among the candidates. */
  readonly candidate: number;
  readonly distance: number;
  readonly patchKey: string;
  readonly node: TileNode;
}

export interface TilePlan {
  /** Nearest first. */
  readonly tiles: readonly PlannedTile[];
  /** Every tile in view that is nearer than this is in the plan. */
  readonly reach: number;
}

/** The view in a solid's local space. */
interface LocalView {
  readonly eye: Vec3;
  readonly frustum: readonly Vec3[];
}

/** A meshlet not yet looked into, or a block of its tiles. */
interface Lead {
  readonly candidate: number;
  readonly distance: number;
  readonly node: TileNode | undefined;
}

const localViewOf = ({ eye, frustum }: Viewpoint, { centre, basis }: OrientedBox): LocalView => ({
  eye: unrotate(basis, subtract(eye, centre)),
  frustum: frustum.map((inward) => unrotate(basis, inward)),
});

function isInView({ min, max }: Bounds, { eye, frustum }: LocalView): boolean {
  for (const inward of frustum) {
    let deepest = 0;
    for (let axis = 0; axis < 3; axis++) {
      deepest += inward[axis] * ((inward[axis] > 0 ? max : min)[axis] - eye[axis]);
    }
    if (deepest < 0) return false;
  }
  return true;
}

/**
 * Takes the tiles in view, nearest first, until one does not fit the budget. What is farther is never
 * looked into. It goes by estimates, so the plan does not depend on what has been built.
 */
export function planTiles(
  trees: TileTrees,
  candidates: readonly DetailCandidate[],
  view: Viewpoint,
  gate: number,
): TilePlan {
  const localViews = new Map<OrientedBox, LocalView>();
  const viewFrom = (candidate: number): LocalView => {
    const { box } = candidates[candidate].owner;
    const local = localViews.get(box) ?? localViewOf(view, box);
    localViews.set(box, local);
    return local;
  };
  const leads = new Heap<Lead>(
    (a, b) =>
      a.distance - b.distance ||
      candidates[a.candidate].owner.slot - candidates[b.candidate].owner.slot ||
      candidates[a.candidate].cluster - candidates[b.candidate].cluster,
  );
  candidates.forEach(({ distance }, candidate) => leads.push({ candidate, distance, node: undefined }));

  const tiles: PlannedTile[] = [];
  let triangles = 0;
  const take = (tile: PlannedTile): boolean => {
    triangles += Math.max(tile.node.triangles, LEAST_TILE_TRIANGLES);
    if (triangles > PATCH_TRIANGLE_BUDGET) return false;
    tiles.push(tile);
    return true;
  };

  for (let lead = leads.pop(); lead; lead = leads.pop()) {
    const { candidate, node } = lead;
    if (node?.patchKey !== undefined) {
      if (take({ candidate, distance: lead.distance, patchKey: node.patchKey, node })) continue;
      return { tiles, reach: lead.distance };
    }
    const local = viewFrom(candidate);
    for (const child of node ? trees.childrenOf(node) : trees.rootsOf(candidates[candidate])) {
      const distance = Math.max(distanceToBounds(child.bounds, local.eye), lead.distance);
      if (distance <= gate && isInView(child.bounds, local)) leads.push({ candidate, distance, node: child });
    }
  }

  // A meshlet's box can be in view when none of its tiles is. With budget to spare it still gets one.
  const served = new Set(tiles.map((tile) => tile.candidate));
  for (let candidate = 0; candidate < candidates.length; candidate++) {
    if (served.has(candidate)) continue;
    const near = tileToward(trees, trees.rootsOf(candidates[candidate]), viewFrom(candidate).eye);
    if (near && !take({ candidate, distance: gate, ...near })) break;
  }
  return { tiles, reach: gate };
}

function tileToward(
  trees: TileTrees,
  nodes: readonly TileNode[],
  eye: Vec3,
): Pick<PlannedTile, 'node' | 'patchKey'> | undefined {
  const node = nodes
    .toSorted((a, b) => distanceToBounds(a.bounds, eye) - distanceToBounds(b.bounds, eye))
    .at(0);
  if (!node) return undefined;
  const { patchKey } = node;
  return patchKey === undefined ? tileToward(trees, trees.childrenOf(node), eye) : { node, patchKey };
}
