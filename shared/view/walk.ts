import { LEAF_ITEMS, RECORD_FLOATS, ROOT, type BoundsTree } from '../math/bounds-tree.ts';
import type { World } from '../residency/world.ts';
import { centreDistance, loadBounds, loadSolid, newEyeBox, RADIUS, type EyeBox } from './eye-box.ts';
import { ALL_PLANES, OUTSIDE, planesCutting } from './lens.ts';
import { OCCLUDED, OFF_SCREEN, REPLACED, UNDECIDED } from './reasons.ts';
import type { PassInput, SolidPass } from './solid-pass.ts';

/** A solid that is narrower than this on screen, corner to corner, is left out. */
const SMALLEST_PIXELS = 1;

const nodeBox = newEyeBox();
const solidBox = newEyeBox();

export function squaredDistanceTo(records: Float32Array, index: number, eye: Float64Array): number {
  const at = index * RECORD_FLOATS;
  const x = Math.max(0, records[at] - eye[0], eye[0] - records[at + 3]);
  const y = Math.max(0, records[at + 1] - eye[1], eye[1] - records[at + 4]);
  const z = Math.max(0, records[at + 2] - eye[2], eye[2] - records[at + 5]);
  return x * x + y * y + z * z;
}

/** Which of a branch's two links leads to the nearer child. */
export function nearerLink({ nodes, links }: BoundsTree, node: number, eye: Float64Array): number {
  const at = node * LEAF_ITEMS;
  return squaredDistanceTo(nodes, links[at], eye) <= squaredDistanceTo(nodes, links[at + 1], eye)
    ? at
    : at + 1;
}

/**
 * Walks the tree from front to back, culling whole subtrees where it can, and hands the solids that
 * are left to the pass. Gives up, and returns false, once the list holds more than `mostTriangles`.
 */
export function walkSolids(input: PassInput<World>, pass: SolidPass, mostTriangles: number): boolean {
  const { world, lens, occlusion, list, options } = input;
  const { tree } = world;
  const { nodes, links, counts, weights, itemWeights } = tree;
  const placements = world.placements.table.floats;
  const { eye, frustum } = lens;
  const { keepCulled } = options;
  const smallestAngle = options.leavesOnly ? 0 : SMALLEST_PIXELS / (2 * lens.focalPixels * lens.cornerReach);

  const judge = (box: EyeBox, planes: number): number => {
    if (planes === OUTSIDE) return OFF_SCREEN;
    if (occlusion?.hides(box)) return OCCLUDED;
    return box[RADIUS] < smallestAngle * centreDistance(box) ? REPLACED : UNDECIDED;
  };

  const visitSolid = (slot: number, outerPlanes: number, outerVerdict: number): void => {
    loadSolid(solidBox, placements, slot, eye);
    const planes = outerPlanes > 0 ? planesCutting(frustum, outerPlanes, solidBox) : outerPlanes;
    const verdict = outerVerdict === UNDECIDED ? judge(solidBox, planes) : outerVerdict;
    if (verdict === UNDECIDED || keepCulled) pass.add(slot, solidBox, planes, verdict);
    else pass.counts[verdict] += itemWeights[slot];
  };

  const visit = (node: number, outerPlanes: number, outerVerdict: number): boolean => {
    loadBounds(nodeBox, nodes, node * RECORD_FLOATS, eye);
    const planes = outerPlanes > 0 ? planesCutting(frustum, outerPlanes, nodeBox) : outerPlanes;
    const verdict = outerVerdict === UNDECIDED ? judge(nodeBox, planes) : outerVerdict;
    if (verdict !== UNDECIDED && !keepCulled) {
      pass.counts[verdict] += weights[node];
      return true;
    }
    if (counts[node] > LEAF_ITEMS) {
      const nearer = nearerLink(tree, node, eye);
      return visit(links[nearer], planes, verdict) && visit(links[nearer ^ 1], planes, verdict);
    }
    for (let at = 0; at < counts[node]; at++) visitSolid(links[node * LEAF_ITEMS + at], planes, verdict);
    return list.indexCount <= 3 * mostTriangles;
  };

  return counts[ROOT] === 0 || visit(ROOT, ALL_PLANES, UNDECIDED);
}
