import {
  meshletsUnder,
  type Quadtree,
  type TerrainPatch,
  type ResidentTerrain,
} from '../quadtree/quadtree.ts';
import { coarserSidesOf, refine, type Refinement } from '../quadtree/refine.ts';
import type { World } from '../residency/world.ts';
import { isSeen } from '../solids/solid.ts';
import { PATCH_CELLS } from '../terrain/floor-search.ts';
import { floorKeyOf } from '../terrain/floor.ts';
import { NEAREST_METRES } from './camera.ts';
import { ITEM_FIELDS, TERRAIN_ITEM_FIELDS } from './draw-list.ts';
import { loadSolid, newEyeBox, unitEyeAlong } from './eye-box.ts';
import { ALL_PLANES, OUTSIDE, planesCutting, type Lens } from './lens.ts';
import { OCCLUDED, OFF_SCREEN, REPLACED, UNDECIDED } from './reasons.ts';
import { SolidPass, type ListedCandidate, type PassInput } from './solid-pass.ts';

/** A patch is split when its error passes a pixel, or its cells this many, as its tile would then blur. */
const CELL_PIXELS = 10;
/** The sea's colour changes slowly, and what is off screen only has to be there when the eye turns. */
const LOOSER = 4;
/** Children that are there stay a little longer, so that an eye on the threshold does not rebuild them. */
const KEEPING = 1.2;
/** With four patches each, this bounds a view's memory and triangles. */
const MOST_SPLITS = 112;
/** A new formula is shown once no patch's need is over this, or during a drag once it has so many splits. */
const SWAP_NEED = 4;
const DRAFT_SPLITS = 5;

const box = newEyeBox();

/** One view's terrain: which patches it wants, and which of them it draws. */
export class TerrainLayer {
  readonly #world: World;
  #held: ReadonlySet<TerrainPatch> = new Set();

  constructor(world: World) {
    this.#world = world;
  }

  /** Lists the patches as the solids' pass lists solids, and gives every terrain's meshlets their reasons. */
  list(input: Omit<PassInput, 'world'>, counts: Float64Array): ListedCandidate[] {
    const world = this.#world;
    const { terrains } = world;
    if (terrains.count === 0 && this.#held.size === 0) return [];
    const { lens, options } = input;
    const isShown = ({ slot, solid }: ResidentTerrain): boolean =>
      world.shows(slot) && (options.veils || isSeen(solid));
    const needOf = (patch: TerrainPatch): number =>
      isShown(patch.tree.terrain) ? this.#needOf(patch, lens) : 0;
    const coming = terrains.all.flatMap(({ next }) => this.#prepare(next, needOf) ?? []);
    const trees = terrains.all.flatMap(({ shown }) => shown ?? []);
    // It must not depend on how much playback has built, or the two would chase each other.
    const levelFor = (root: TerrainPatch): number => {
      const need = needOf({ ...root, error: root.tree.terrain.rootError, children: undefined });
      return Math.ceil(Math.log2(Math.max(need, 1)));
    };
    terrains.wishes.set(this, new Map(trees.map(({ terrain, root }) => [terrain.slot, levelFor(root!)])));
    const cut = refine(trees, needOf, MOST_SPLITS);
    this.#hold(new Set([cut, ...coming].flatMap(({ held }) => [...held])));
    terrains.request([
      ...coming.flatMap(({ wanted }) => wanted),
      ...cut.wanted.filter(({ tree }) => !tree.terrain.next),
    ]);

    const pass = new SolidPass({ ...input, world: terrains.patches }, counts);
    for (const { root, terrain } of trees) {
      if (isShown(terrain)) this.#add(root!, cut, input, pass);
      else counts[OFF_SCREEN] += meshletsUnder(root);
    }
    return pass.candidates;
  }

  /** For a light: the same from the patches that other views hold. It asks for none, and holds none. */
  listResident(input: Omit<PassInput, 'world'>): void {
    const world = this.#world;
    const casting = world.terrains.all.filter(({ slot, solid }) => world.shows(slot) && isSeen(solid));
    const trees = casting.flatMap(({ shown }) => shown ?? []);
    const cut = refine(trees, (patch) => (patch.children ? this.#needOf(patch, input.lens) : 0), MOST_SPLITS);
    const pass = new SolidPass({ ...input, world: world.terrains.patches });
    for (const { root } of trees) this.#add(root!, cut, input, pass);
  }

  release(): void {
    this.#hold(new Set());
    this.#world.terrains.wishes.delete(this);
  }

  #hold(patches: ReadonlySet<TerrainPatch>): void {
    const before = this.#held;
    this.#held = patches;
    this.#world.terrains.hold(patches, before);
  }

  /** Swaps a new formula's tree in if it is fine enough, and otherwise says what it lacks. */
  #prepare(tree: Quadtree | undefined, needOf: (patch: TerrainPatch) => number): Refinement | undefined {
    if (!tree?.root) return undefined;
    const isDraft = tree.key !== floorKeyOf(tree.terrain.solid);
    const refinement = refine([tree], needOf, isDraft ? DRAFT_SPLITS : MOST_SPLITS);
    if (refinement.unmetNeed > SWAP_NEED) return refinement;
    this.#world.terrains.swapIn(tree);
    return undefined;
  }

  #needOf({ slot, halfSize, error, isFlooded, children }: TerrainPatch, lens: Lens): number {
    loadSolid(box, this.#world.terrains.patches.placements.table.floats, slot, lens.eye);
    const gaps = halfSize.map((half, axis) => Math.max(Math.abs(unitEyeAlong(box, axis)) - 1, 0) * half);
    const pixelsPerMetre = lens.focalPixels / Math.max(Math.hypot(...gaps), NEAREST_METRES);
    const cell = (2 * Math.max(halfSize[0], halfSize[2])) / PATCH_CELLS;
    const blur = cell / CELL_PIXELS / (isFlooded ? LOOSER : 1);
    const need = Math.max(error, blur) * pixelsPerMetre * (children ? KEEPING : 1);
    if (planesCutting(lens.frustum, ALL_PLANES, box) !== OUTSIDE) return need;
    // Only distance releases a patch, so looking around builds each once. No distance does in a plan.
    return lens.isOrthographic ? 0 : Math.max(need / LOOSER, children ? Math.min(need, KEEPING) : 0);
  }

  /** From front to back. */
  #add(patch: TerrainPatch, cut: Refinement, input: Omit<PassInput, 'world'>, pass: SolidPass): void {
    const { lens, list, occlusion, options } = input;
    loadSolid(box, this.#world.terrains.patches.placements.table.floats, patch.slot, lens.eye);
    if (cut.split.has(patch)) {
      const nearest = Number(unitEyeAlong(box, 0) > 0) + 2 * Number(unitEyeAlong(box, 2) > 0);
      for (let child = 0; child < 4; child++) this.#add(patch.children![child ^ nearest], cut, input, pass);
      return;
    }
    const planes = planesCutting(lens.frustum, ALL_PLANES, box);
    const verdict = planes === OUTSIDE ? OFF_SCREEN : occlusion?.hides(box) ? OCCLUDED : UNDECIDED;
    const isListed = verdict === UNDECIDED || options.keepCulled;
    if (patch.children || !isListed)
      pass.counts[verdict === UNDECIDED ? REPLACED : verdict] += meshletsUnder(patch);
    if (!isListed) return;
    const firstItem = list.itemCount;
    pass.add(patch.slot, box, planes, verdict);
    const sides = coarserSidesOf(patch, cut);
    for (let item = firstItem; item < list.itemCount; item++) {
      list.write(item, TERRAIN_ITEM_FIELDS.coarserSides, sides);
      list.write(item, ITEM_FIELDS.level, patch.tree.floor - patch.address.level);
    }
  }
}
