import { LEAF_ITEMS, PROMINENCE, RECORD_FLOATS, ROOT } from '../../math/bounds-tree.ts';
import type { World } from '../../residency/world.ts';
import { loadBounds, loadSolid, newEyeBox, type EyeBox } from '../eye-box.ts';
import { ALL_PLANES, OUTSIDE, planesCutting, type Lens } from '../lens.ts';
import { nearerLink, squaredDistanceTo } from '../walk.ts';
import type { Occlusion } from './occlusion.ts';
import { offerSlabs } from './offer-slabs.ts';

/** An occluder's widest face must span this fraction of the picture's height. */
const LEAST_SPAN = 1 / 70;

const nodeBox = newEyeBox();
const solidBox = newEyeBox();

/** Adds the solids that loom largest, from front to back, leaving out those already hidden. */
export function gatherOccluders(occlusion: Occlusion, world: World, lens: Lens): void {
  const { tree } = world;
  const { nodes, items, links, counts } = tree;
  const { eye, frustum } = lens;
  const leastAngle = (LEAST_SPAN * lens.height) / lens.focalPixels;

  const looms = (records: Float32Array, index: number): boolean =>
    records[index * RECORD_FLOATS + PROMINENCE] ** 2 >
    leastAngle ** 2 * squaredDistanceTo(records, index, eye);

  const planesIfSeen = (box: EyeBox, outerPlanes: number): number => {
    const planes = planesCutting(frustum, outerPlanes, box);
    return planes === OUTSIDE || occlusion.hides(box) ? OUTSIDE : planes;
  };

  const addSlab = (slab: EyeBox): void => {
    if (!occlusion.isFull && planesIfSeen(slab, ALL_PLANES) !== OUTSIDE) occlusion.addOccluder(slab);
  };

  const visit = (node: number, outerPlanes: number): void => {
    if (!looms(nodes, node)) return;
    loadBounds(nodeBox, nodes, node * RECORD_FLOATS, eye);
    const planes = planesIfSeen(nodeBox, outerPlanes);
    if (planes === OUTSIDE) return;
    if (counts[node] > LEAF_ITEMS) {
      const nearer = nearerLink(tree, node, eye);
      visit(links[nearer], planes);
      visit(links[nearer ^ 1], planes);
      return;
    }
    for (let at = 0; at < counts[node] && !occlusion.isFull; at++) {
      const slot = links[node * LEAF_ITEMS + at];
      const resident = looms(items, slot) ? world.shapeAt(slot) : undefined;
      if (!resident) continue;
      loadSolid(solidBox, world.placements.table.floats, slot, eye);
      if (planesIfSeen(solidBox, planes) === OUTSIDE) continue;
      if (resident.fillsBox) occlusion.addOccluder(solidBox);
      else offerSlabs(resident.shape, solidBox, lens, leastAngle / 2, addSlab);
    }
  };

  occlusion.begin(lens);
  if (counts[ROOT] > 0) visit(ROOT, ALL_PLANES);
}
