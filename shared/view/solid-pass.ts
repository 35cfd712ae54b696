import type { DetailCandidate, DetailedSolid } from '../detail/detail-layer.ts';
import { BOX_FLOATS, THINNEST_HALF_SIZE, type Shape } from '../geometry/shape.ts';
import { perAxis } from '../math/vector.ts';
import { SEAM_METRES } from '../residency/find-buried-faces.ts';
import { GLOW_MASK } from '../residency/glows.ts';
import { COLOUR_MASK, NO_DETAIL_LOOK, PAINTED_LOOK, THIN_LOOK, VEIL_LOOK } from '../residency/placements.ts';
import type { ResidentShape } from '../residency/resident-shape.ts';
import type { World } from '../residency/world.ts';
import { NEAREST_METRES } from './camera.ts';
import { BY_ERROR, Cut } from './cut.ts';
import { ITEM_FIELDS, type DrawList } from './draw-list.ts';
import { centreDistance, facesToward, loadPart, newEyeBox, RADIUS, type EyeBox } from './eye-box.ts';
import { featurePixelsAt, gateDistance, heatOf } from './feature-size.ts';
import { movedAhead, OUTSIDE, planesCutting, type Lens } from './lens.ts';
import type { Occlusion } from './occlusion/occlusion.ts';
import {
  BACK_FACING,
  BELOW_THRESHOLD,
  INCOMPATIBLE,
  OCCLUDED,
  OFF_SCREEN,
  REASONS,
  REPLACED,
  UNDECIDED,
} from './reasons.ts';
import { SolidSight } from './solid-sight.ts';
import type { ViewOptions } from './view-options.ts';

/** What the pass reads by slot: a world's solids, or its terrain patches. */
export interface PassSource extends Pick<World, 'placements' | 'shapeAt' | 'faceLookAt' | 'placedAt'> {
  readonly buried: Pick<World['buried'], 'faces'>;
}

export interface PassInput<Source extends PassSource = PassSource> {
  readonly world: Source;
  readonly lens: Lens;
  readonly options: ViewOptions;
  readonly occlusion: Pick<Occlusion, 'hides'> | undefined;
  readonly list: DrawList;
  readonly veils: DrawList;
  readonly errorPixels: number;
}

/** A candidate for detail, whose reason is known only once the budget has been shared out. */
export interface ListedCandidate extends DetailCandidate {
  readonly item: number;
}

const EVERY_LOOK = -1;
/** A buried face might show through a seam, but not once the seam is this narrow. That is past any patch. */
const SEAM_PIXELS = 1 / 16;
const cut = new Cut();
const sight = new SolidSight();
const part = newEyeBox();
const ahead = newEyeBox();

/** Takes the solids that a walk reaches, gives each meshlet its reason, and lists what is to be drawn. */
export class SolidPass {
  /** Meshlets by reason, without the candidates. */
  readonly counts: Float64Array;
  readonly candidates: ListedCandidate[] = [];
  readonly #input: PassInput;
  readonly #gate: number;
  /** The look bits that rule detail out. */
  readonly #excluded: number;
  /** Buried faces are left out beyond this. */
  readonly #burialDistance: number;
  readonly #takesShortCuts: boolean;
  /** The look bits that an item takes. */
  readonly #colourBits: number;
  #veilPass: SolidPass | undefined;
  readonly #isOrthographic: boolean;

  constructor(input: PassInput, counts: Float64Array = new Float64Array(REASONS.length)) {
    const { detail, keepCulled, itemPerCluster } = input.options;
    this.counts = counts;
    this.#input = input;
    this.#gate = gateDistance(input.lens.focalPixels);
    this.#excluded = { off: EVERY_LOOK, auto: NO_DETAIL_LOOK | THIN_LOOK, on: NO_DETAIL_LOOK }[detail];
    this.#takesShortCuts = !keepCulled && !itemPerCluster;
    this.#colourBits = itemPerCluster ? COLOUR_MASK : COLOUR_MASK | GLOW_MASK;
    this.#isOrthographic = input.lens.isOrthographic;
    // With the near plane at its least the eye may be inside a solid, which from there buries nothing.
    const mayBury = input.lens.near > NEAREST_METRES && !input.options.leavesOnly;
    this.#burialDistance = mayBury ? (SEAM_METRES * input.lens.focalPixels) / SEAM_PIXELS : Infinity;
    cut.toleranceAngle = input.errorPixels / input.lens.focalPixels;
  }

  /** `planes` are the frustum planes that cut its box, and `verdict` is why all of it was culled, if it was. */
  add(slot: number, box: EyeBox, planes: number, verdict: number): void {
    const { world, list } = this.#input;
    const resident = world.shapeAt(slot);
    if (!resident) return;
    const look = world.placements.looks[slot];
    if (look & VEIL_LOOK && list !== this.#input.veils) return this.#addVeil(slot, box, planes, verdict);
    const distance = centreDistance(box) - box[RADIUS];
    const isPainted = (look & PAINTED_LOOK) !== 0;
    // Each face of a painted solid says for itself whether it takes detail.
    const common = isPainted ? look & ~NO_DETAIL_LOOK : look;
    let shared = UNDECIDED;
    if (this.#excluded === EVERY_LOOK || (common & this.#excluded) !== 0) shared = INCOMPATIBLE;
    else if (distance >= this.#gate) shared = BELOW_THRESHOLD;
    const { faces } = world.buried;
    const buried = distance > this.#burialDistance && slot < faces.length ? faces[slot] : 0;

    // Most of a level is blocks that are wholly in view and too far off for detail.
    if (resident.box && planes === 0 && shared !== UNDECIDED && !isPainted && this.#takesShortCuts) {
      const indices = resident.box.indicesByFaces[facesToward(this.#asSeen(box)) & ~buried];
      list.addItem(slot, resident.firstVertex, look & this.#colourBits);
      list.addIndices(indices, 0, indices.length);
      this.counts[shared] += resident.shape.meshletCount;
      return;
    }
    this.#addClusters(slot, resident, box, planes, verdict, shared, buried);
  }

  #addVeil(slot: number, box: EyeBox, planes: number, verdict: number): void {
    const { world, options, veils } = this.#input;
    this.#veilPass ??= new SolidPass({ ...this.#input, list: veils }, this.counts);
    if (options.veils) this.#veilPass.add(slot, box, planes, verdict);
    else this.counts[OFF_SCREEN] += world.shapeAt(slot)!.shape.meshletCount;
  }

  /** `shared` is the reason that holds for every meshlet of the solid that is drawn, if one does. */
  #addClusters(
    slot: number,
    resident: ResidentShape,
    box: EyeBox,
    planes: number,
    verdict: number,
    shared: number,
    buried: number,
  ): void {
    const { world, list, options } = this.#input;
    const { shape } = resident;
    const { firstTriangle, page } = shape.clusters;
    const look = world.placements.looks[slot];
    sight.aim(this.#asSeen(box), resident);
    cut.choose(resident, sight, this.#forcedLevelOf(slot));

    let owner: DetailedSolid | undefined;
    let leaves = 0;
    let restReason = verdict === UNDECIDED ? OFF_SCREEN : verdict;
    let itemPage = -1;
    let itemColour = -1;
    for (let at = 0; at < cut.count; at++) {
      const cluster = cut.clusters[at];
      const isLeaf = cluster < shape.meshletCount;
      const first = firstTriangle[cluster];
      const face = shape.faces[shape.triangleFaces[first]];
      const paint = look & PAINTED_LOOK ? world.faceLookAt(slot, face.name) : undefined;
      const isAway = sight.isTurnedAway(shape, cluster);
      let reason = verdict === UNDECIDED ? this.#cull(resident, cluster, box, planes) : verdict;
      const isBuried = resident.box && buried & resident.box.faceOfTriangle[first];
      const isDrawn =
        options.keepCulled || (reason === UNDECIDED && (!isAway || options.seeThrough) && !isBuried);
      if (reason === UNDECIDED) {
        restReason = REPLACED;
        const known = (paint ?? look) & NO_DETAIL_LOOK ? INCOMPATIBLE : shared;
        reason = isLeaf ? this.#classify(shape, cluster, known, isAway) : REPLACED;
      } else if (restReason === OFF_SCREEN) {
        restReason = reason;
      }
      if (isLeaf) leaves++;
      if (isLeaf && reason !== UNDECIDED) this.counts[reason]++;
      if (!isDrawn) continue;

      const end = firstTriangle[cluster + 1];
      const colour = (paint ?? face.colour ?? look) & this.#colourBits;
      if (options.itemPerCluster || page[cluster] !== itemPage || colour !== itemColour) {
        itemPage = page[cluster];
        itemColour = colour;
        list.addItem(slot, resident.firstVertex + itemPage, colour);
      }
      if (options.itemPerCluster) this.#mark(shape, cluster, reason);
      if (face.twoSided) list.addBothSides(shape.triangles, 3 * first, 3 * end);
      else if (resident.planes && !options.keepCulled && !options.seeThrough)
        list.addFacing(shape.triangles, resident.planes, first, end, sight.unitEye);
      else list.addIndices(shape.triangles, 3 * first, 3 * end);
      if (reason === UNDECIDED) {
        owner ??= this.#ownerAt(slot, shape);
        this.candidates.push({
          owner,
          cluster,
          distance: sight.distanceTo(shape, cluster),
          item: list.itemCount - 1,
        });
      }
    }
    // Meshlets under parents share the fate of the most visible cluster of the cut.
    this.counts[restReason] += shape.meshletCount - leaves;
  }

  #asSeen(box: EyeBox): EyeBox {
    return this.#isOrthographic ? movedAhead(ahead, box, this.#input.lens) : box;
  }

  #forcedLevelOf(slot: number): number {
    const { world, options } = this.#input;
    if (options.forcedLevel !== undefined && world.placements.isSelected(slot)) return options.forcedLevel;
    return options.leavesOnly ? 0 : BY_ERROR;
  }

  #cull(
    { shape, planes: trianglePlanes }: ResidentShape,
    cluster: number,
    box: EyeBox,
    planes: number,
  ): number {
    const { lens, occlusion } = this.#input;
    // A shape small enough to be tested triangle by triangle is not worth testing for occlusion in parts.
    const mayBeOccluded = occlusion !== undefined && trianglePlanes === undefined;
    if (planes === 0 && !mayBeOccluded) return UNDECIDED;
    loadPart(part, box, shape.clusters.boxes, cluster * BOX_FLOATS);
    if (planesCutting(lens.frustum, planes, part) === OUTSIDE) return OFF_SCREEN;
    return mayBeOccluded && occlusion.hides(part) ? OCCLUDED : UNDECIDED;
  }

  #classify(shape: Shape, meshlet: number, shared: number, isAway: boolean): number {
    if (shared !== UNDECIDED) return shared;
    if (sight.distanceTo(shape, meshlet) >= this.#gate) return BELOW_THRESHOLD;
    return isAway ? BACK_FACING : UNDECIDED;
  }

  #mark(shape: Shape, cluster: number, reason: number): void {
    const { list, lens } = this.#input;
    const item = list.itemCount - 1;
    if (reason !== UNDECIDED) list.write(item, ITEM_FIELDS.reason, reason);
    list.write(item, ITEM_FIELDS.cluster, cluster);
    list.write(item, ITEM_FIELDS.group, shape.clusters.group[cluster]);
    list.write(item, ITEM_FIELDS.level, shape.clusters.level[cluster]);
    list.write(
      item,
      ITEM_FIELDS.heat,
      heatOf(featurePixelsAt(sight.distanceTo(shape, cluster), lens.focalPixels)),
    );
  }

  #ownerAt(slot: number, shape: Shape): DetailedSolid {
    const { solid, box } = this.#input.world.placedAt(slot);
    const halfSize = perAxis((axis) => Math.max(box.halfSize[axis], THINNEST_HALF_SIZE));
    return { slot, solid, box: { ...box, halfSize }, shape };
  }
}
