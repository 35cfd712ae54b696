import { isCarved } from '../carving/body.ts';
import type { Change } from '../level/change.ts';
import type { LevelDocument } from '../level/document.ts';
import { BoundsTree, RECORD_FLOATS, ROOT } from '../math/bounds-tree.ts';
import type { Bounds, OrientedBox } from '../math/bounds.ts';
import { boundsAt } from '../math/tree-queries.ts';
import { ModelLoader } from '../models/model-loader.ts';
import { NO_MODEL_FILES, type ModelFiles } from '../models/model-source.ts';
import { Terrains } from '../quadtree/terrains.ts';
import { hasSurface } from '../solids/kinds.ts';
import type { Marker } from '../solids/marker.ts';
import { isMesh } from '../solids/mesh.ts';
import type { Solid } from '../solids/solid.ts';
import { isTerrain } from '../solids/terrain.ts';
import type { Executor } from '../work/jobs.ts';
import { during, type Steps } from '../work/steps.ts';
import { boxOf } from './box-of.ts';
import { BuriedFaces } from './buried-faces.ts';
import { Disturbances } from './disturbances.ts';
import type { EarlyShapes } from './early-shapes.ts';
import { Looks } from './looks.ts';
import { Model, ModelLibrary } from './model-library.ts';
import { NO_DETAIL_LOOK, opacityOf, Placements } from './placements.ts';
import { Poses, type PoseChange } from './poses.ts';
import type { ResidentShape } from './resident-shape.ts';
import { ShapeCache, type ShapeEntry } from './shape-cache.ts';
import { VertexPool } from './vertex-pool.ts';

const SOLIDS_PER_STEP = 8192;

/**
 * World residency: all that is derived from one document. It follows the document's changes at the
 * cost of what they touch, and is released whole when the level closes.
 */
export class World {
  readonly document: LevelDocument;
  readonly executor: Executor;
  readonly placements = new Placements();
  /** Over the solids that are not hidden. An item is a slot, and its weight is its meshlet count. */
  readonly tree = new BoundsTree();
  readonly buried = new BuriedFaces(this.tree, this.placements);
  readonly disturbances = new Disturbances();
  readonly pool = new VertexPool();
  /** By slot. While a solid's new shape is being built, its old one stays here and is drawn. */
  readonly drawn: (ShapeEntry | Model | undefined)[] = [];
  /** The slots of solids whose shapes could not be built. Models keep their own account. */
  readonly unbuilt = new Set<number>();
  readonly models: ModelLibrary;
  readonly terrains: Terrains;
  readonly poses: Poses;
  /** Set while the timeline plays, when work that the next tick would void is not worth starting. */
  isAnimating = false;

  readonly #closing = new AbortController();
  readonly #shapes: ShapeCache;
  /** Slots whose drawn shape is out of date, and the shape that each waits for. */
  readonly #awaited = new Map<number, ShapeEntry>();
  /** Of those, the ones with cuts or clips, and the box that the awaited shape was asked for. */
  readonly #awaitedBoxes = new Map<number, OrientedBox>();
  readonly #listeners = new Set<() => void>();
  readonly #slotWatchers: ((slots: readonly number[]) => void)[] = [];
  #loaded = false;
  /** The waiting slots of shapes that arrived while the tree was still being built. */
  readonly #settledEarly: number[][] = [];
  #looks: Looks;
  #selectedSlots: number[] = [];
  #isolated: Set<number> | undefined;
  #meshlets = 0;
  #revision = 0;
  #unsubscribe = (): void => undefined;

  /** Empty until `load` has run. */
  constructor(document: LevelDocument, executor: Executor, files: ModelFiles = NO_MODEL_FILES) {
    this.document = document;
    this.executor = executor;
    this.poses = new Poses(document);
    this.#looks = new Looks(document.settings.materials);
    this.#shapes = new ShapeCache(this.pool, executor, this.signal, (entry) => this.#swapIn(entry));
    this.terrains = new Terrains(this.pool, executor, this.signal, () => this.announce());
    const loader = new ModelLoader(files, executor);
    this.models = new ModelLibrary(this.pool, loader, (model) => this.#replace([...model.slots]));
  }

  /** Aborted when the world is released, so that no late result can reach another. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** Over all solids, hidden ones too. Those of a terrain are its finest resident patches'. */
  get meshlets(): number {
    return this.#meshlets + this.terrains.meshlets;
  }

  /** Rises whenever the picture may have changed. */
  get revision(): number {
    return this.#revision;
  }

  /** The strengths that a look's glow names. */
  get glows(): readonly number[] {
    return this.#looks.glows;
  }

  get bytes(): number {
    const shapeBytes =
      this.#shapes.bytes + this.models.bytes + this.terrains.patches.bytes + this.buried.faces.byteLength;
    return this.placements.bytes + this.tree.bytes + this.pool.table.words.byteLength + shapeBytes;
  }

  get busy(): boolean {
    return this.#shapes.busy || this.models.busy || this.terrains.busy;
  }

  /** Around every solid that is not hidden. */
  get bounds(): Bounds | undefined {
    return this.tree.counts[ROOT] > 0 ? boundsAt(this.tree.nodes, ROOT * RECORD_FLOATS) : undefined;
  }

  /** Places every solid and asks for their shapes, which arrive by the time of `settled`. */
  *load(early?: EarlyShapes): Steps<void> {
    const { document } = this;
    this.#reserve();
    const shown = new Int32Array(document.slotCount);
    let shownCount = 0;
    for (let slot = 0; slot < document.slotCount; slot++) {
      if (this.#place(slot)) shown[shownCount++] = slot;
      if (slot % SOLIDS_PER_STEP === SOLIDS_PER_STEP - 1) {
        this.#shapes.flush(early);
        yield (0.5 * slot) / document.slotCount;
      }
    }
    this.#shapes.flush(early);
    yield* during(0.5, 1, this.tree.build(shown.subarray(0, shownCount)));
    this.#loaded = true;
    this.#unsubscribe = document.subscribe((change) => this.#follow(change));
    this.#refresh(this.#settledEarly.splice(0).flat());
  }

  /** Resolves once every solid has its shape, or has failed to get one. */
  async settled(): Promise<void> {
    while (this.busy)
      await Promise.all([this.#shapes.settled(), this.models.settled(), this.terrains.settled()]);
  }

  /** The same for all but the models, which may take long and are marked boxes meanwhile. */
  async settledButForModels(): Promise<void> {
    await Promise.all([this.#shapes.settled(), this.terrains.planted()]);
  }

  /** The record in a slot as the timeline has it now. What shows the level reads this, and what edits it never does. */
  at(slot: number): Solid | undefined {
    return this.poses.at(slot);
  }

  /** The same for a record of the document. */
  posed<Record extends Solid>(record: Record): Record {
    return this.poses.of(record);
  }

  markers(): Marker[] {
    return this.document.markers().map((marker) => this.posed(marker));
  }

  /** Overrides records, or with nothing puts them back. It is no edit. After one, the caller must pose them again. */
  pose(changes: readonly PoseChange[]): void {
    const slots = this.poses.set(changes);
    if (slots.length > 0) this.#replace(slots);
  }

  /** Whether a solid could be drawn with no build. */
  hasShapeOf(solid: Solid): boolean {
    return this.#shapes.has(solid);
  }

  shapeAt(slot: number): ResidentShape | undefined {
    return this.drawn[slot]?.resident;
  }

  /** The look of a face that has a material of its own. */
  faceLookAt(slot: number, face: string): number | undefined {
    const material = this.document.at(slot)?.faces?.[face]?.material;
    return material === undefined ? undefined : this.#looks.ofMaterial(material);
  }

  /** The box that a solid's unit space is stretched to, in world space. */
  boxOf(solid: Solid): OrientedBox {
    return boxOf(solid, this);
  }

  /** The same, where the timeline has put it. */
  posedBoxOf(solid: Solid): OrientedBox {
    return this.boxOf(this.posed(solid));
  }

  placedAt(slot: number): { solid: Solid; box: OrientedBox } {
    const solid = this.poses.drawnAt(slot)!;
    return { solid, box: this.boxOf(solid) };
  }

  /** Around the box of the solid in this slot. */
  boundsAt(slot: number): Bounds {
    return boundsAt(this.tree.items, slot * RECORD_FLOATS);
  }

  select(ids: Iterable<string>): void {
    this.#reserve();
    for (const slot of this.#selectedSlots) this.placements.setSelected(slot, false);
    this.#selectedSlots = [];
    for (const id of ids) {
      const slot = this.document.slotOf(id);
      if (slot === undefined) continue;
      this.#selectedSlots.push(slot);
      const record = this.document.at(slot);
      if (record) for (const part of this.document.partSlotsOf(record)) this.#selectedSlots.push(part);
    }
    for (const slot of this.#selectedSlots) this.placements.setSelected(slot, true);
    this.announce();
  }

  /** Whether the record in this slot is neither hidden nor left out by `isolate`. */
  shows(slot: number): boolean {
    const record = this.document.at(slot);
    return record !== undefined && !record.hidden && (this.#isolated?.has(slot) ?? true);
  }

  /** Shows only these slots and the records added from now on, or with none, all again. It is no edit. */
  isolate(slots: Iterable<number> | undefined): void {
    this.#isolated = slots && new Set(slots);
    const all = [...this.drawn.keys()];
    this.buried.forget(all);
    this.#updateTree(all);
  }

  /** Called whenever the revision rises. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Hears of slots whose record, shape or visibility may have changed, for as long as the world lasts. */
  watchSlots(watcher: (slots: readonly number[]) => void): void {
    this.#slotWatchers.push(watcher);
  }

  announce(): void {
    this.#revision++;
    for (const listener of this.#listeners) listener();
  }

  dispose(): void {
    this.#closing.abort();
    this.models.dispose();
    this.#unsubscribe();
    this.#listeners.clear();
  }

  #follow(change: Change): void {
    this.#reserve();
    this.poses.follow(change);
    const isolated = this.#isolated;
    for (const { slot, before, after } of isolated ? change.solids : []) {
      const owner = after?.owner;
      if (!before && (owner === undefined || isolated!.has(this.document.slotOf(owner)!)))
        isolated!.add(slot);
    }
    const repaint = change.settings && change.settings.before.materials !== change.settings.after.materials;
    if (repaint) this.#looks = new Looks(this.document.settings.materials);
    this.#replace(repaint ? [...this.drawn.keys()] : change.solids.map(({ slot }) => slot));
  }

  #replace(slots: readonly number[]): void {
    this.buried.forget(slots);
    for (const slot of slots) this.#place(slot);
    this.#updateTree(slots);
  }

  #swapIn(entry: ShapeEntry): void {
    const slots = entry.waiting;
    entry.waiting = [];
    if (this.#loaded) this.#refresh(slots);
    else this.#settledEarly.push(slots);
  }

  /** Takes in shapes that have arrived for these slots. */
  #refresh(slots: readonly number[]): void {
    for (const slot of slots) {
      const awaited = this.#awaited.get(slot);
      if (awaited && isSettled(awaited)) {
        this.#awaited.delete(slot);
        this.#show(slot, awaited);
        this.#catchUp(slot);
      }
      this.#weigh(slot);
    }
    this.#updateTree(slots);
  }

  /** Stands a carved shape that has arrived in its own box, and asks for the next if a drag has gone on. */
  #catchUp(slot: number): void {
    const box = this.#awaitedBoxes.get(slot);
    if (!box) return;
    this.#awaitedBoxes.delete(slot);
    this.#writeRows(slot, this.poses.drawnAt(slot)!, box);
    this.#place(slot);
  }

  #updateTree(slots: readonly number[]): void {
    this.#shapes.flush();
    this.models.flush();
    this.tree.update(slots, (slot) => this.shows(slot) && hasSurface(this.document.at(slot)!));
    for (const slot of slots) this.disturbances.note(this.tree.items, slot);
    this.disturbances.close();
    for (const watcher of this.#slotWatchers) watcher(slots);
    this.announce();
  }

  /** Brings a slot's rows up to date with its record. Returns whether it belongs in the tree. */
  #place(slot: number): boolean {
    const record = this.poses.drawnAt(slot);
    const sketch = this.poses.sketchAt(slot);
    const solid = record && hasSurface(record) ? record : undefined;
    const model = solid && isMesh(solid) ? this.models.hold(solid.source, slot) : undefined;
    const entry = solid && !model && !isTerrain(solid) ? this.#shapes.hold(solid) : undefined;
    if (entry && sketch?.shape) this.#shapes.supply(entry, sketch.shape);
    if (solid && isTerrain(solid))
      this.terrains.place(
        slot,
        solid,
        this.#looks.ofTerrain(solid) | this.#sketchLookAt(slot),
        sketch?.patches,
      );
    else if (this.terrains.count > 0) this.terrains.remove(slot);
    const awaited = this.#awaited.size > 0 ? this.#awaited.get(slot) : undefined;
    const lags = entry && !isSettled(entry) && isCarved(solid!) && this.shapeAt(slot) !== undefined;
    if (lags && awaited && awaited !== entry && this.#awaitedBoxes.has(slot)) {
      // One build at a time: were each step of a drag to drop the last, none would ever be shown.
      this.#shapes.release(entry);
      return this.shows(slot);
    }
    if (awaited) {
      this.#awaitedBoxes.delete(slot);
      this.#awaited.delete(slot);
      this.#shapes.release(awaited);
    }
    if (entry && !isSettled(entry) && entry !== awaited && entry !== this.drawn[slot])
      entry.waiting.push(slot);
    if (entry && !isSettled(entry) && this.shapeAt(slot)) this.#awaited.set(slot, entry);
    else this.#show(slot, entry ?? model);
    this.#weigh(slot);
    if (!solid) return false;

    // Stretched to a new box, the old shape would show its holes in the wrong place.
    if (lags) this.#awaitedBoxes.set(slot, this.boxOf(solid));
    else this.#writeRows(slot, solid, this.boxOf(solid));
    return this.shows(slot);
  }

  #writeRows(slot: number, solid: Solid, box: OrientedBox): void {
    this.placements.write(slot, solid.id, box, this.#looks.ofSolid(solid) | this.#sketchLookAt(slot));
    if (this.#loaded) this.disturbances.note(this.tree.items, slot);
    this.placements.writeTreeRecord(slot, this.tree.items, box.halfSize, opacityOf(solid));
  }

  /** Hats would be out of date before they were built. */
  #sketchLookAt(slot: number): number {
    return this.poses.sketchAt(slot) ? NO_DETAIL_LOOK : 0;
  }

  /** Hands the caller's hold on `entry` to the slot. */
  #show(slot: number, entry: ShapeEntry | Model | undefined): void {
    const previous = this.drawn[slot];
    this.drawn[slot] = entry;
    if (!previous) return;
    if (!(previous instanceof Model)) this.#shapes.release(previous);
    else if (previous !== entry) this.models.release(previous, slot);
  }

  #weigh(slot: number): void {
    const entry = this.drawn[slot];
    if (entry?.failure !== undefined && !(entry instanceof Model)) this.unbuilt.add(slot);
    else if (this.unbuilt.size > 0) this.unbuilt.delete(slot);
    const meshlets = this.shapeAt(slot)?.shape.meshletCount ?? 0;
    this.#meshlets += meshlets - this.tree.itemWeights[slot];
    this.tree.itemWeights[slot] = meshlets;
  }

  #reserve(): void {
    const { slotCount } = this.document;
    this.placements.reserve(slotCount);
    this.tree.reserveItems(slotCount);
    while (this.drawn.length < slotCount) this.drawn.push(undefined);
  }
}

const isSettled = (entry: ShapeEntry): boolean => entry.resident !== undefined || entry.failure !== undefined;
