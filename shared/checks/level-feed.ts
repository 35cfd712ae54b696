import type { Shape } from '../geometry/shape.ts';
import { metricsOf } from '../level/players.ts';
import { Animation } from '../playback/animation.ts';
import type { World } from '../residency/world.ts';
import { hasSurface } from '../solids/kinds.ts';
import { isMesh } from '../solids/mesh.ts';
import type { CheckOrder, LevelUpdate } from './checker.ts';
import type { SlotUpdate } from './level-index.ts';
import { moversOf, type Mover } from './movers.ts';

export type FeedSource = Pick<World, 'document' | 'boxOf' | 'shapeAt'>;

/** Notes what a checker has yet to hear of a level. An edit costs it one entry for each record. */
export class LevelFeed {
  readonly dispose: () => void;
  readonly #source: FeedSource;
  readonly #edited = new Set<number>();
  /** Every slot from this one on is yet to be told. */
  #told = 0;
  readonly #modelsBySlot = new Map<number, { readonly source: string; readonly shape: Shape | undefined }>();
  readonly #toldModels = new Map<string, Shape>();
  #moving: { readonly animation: Animation; readonly movers: readonly Mover[] } | undefined;

  constructor(source: FeedSource) {
    this.#source = source;
    this.dispose = source.document.subscribe((change) => {
      for (const { slot } of change.solids) if (slot < this.#told) this.#edited.add(slot);
      if (this.#moving?.animation.isOutdatedBy(change, source.document)) this.#moving = undefined;
    });
  }

  get order(): CheckOrder {
    const { document } = this.#source;
    const markers = document.markers().filter(({ marker }) => marker === 'spawn' || marker === 'goal');
    if (!this.#moving) {
      const animation = new Animation(document);
      this.#moving = {
        animation,
        movers: moversOf(document, animation, (solid) => this.#source.boxOf(solid)),
      };
    }
    return { player: metricsOf(document.settings), markers, movers: this.#moving.movers };
  }

  /** At most `most` slots, or nothing once all is told. */
  take(most = Infinity): LevelUpdate | undefined {
    const source = this.#source;
    for (const [slot, { shape }] of this.#modelsBySlot)
      if (shape !== source.shapeAt(slot)?.shape) this.#edited.add(slot);
    const taken = [...this.#edited.values().take(most)];
    for (const slot of taken) this.#edited.delete(slot);
    while (taken.length < most && this.#told < source.document.slotCount) taken.push(this.#told++);
    if (taken.length === 0) return undefined;

    const slots = taken.map((slot): SlotUpdate => {
      const solid = source.document.at(slot);
      if (solid && isMesh(solid))
        this.#modelsBySlot.set(slot, { source: solid.source, shape: source.shapeAt(slot)?.shape });
      else this.#modelsBySlot.delete(slot);
      return solid && hasSurface(solid) ? { slot, solid, box: source.boxOf(solid) } : { slot };
    });
    return { slots, models: this.#takeModels() };
  }

  #takeModels(): LevelUpdate['models'] {
    const placed = new Map(this.#modelsBySlot.values().map(({ source, shape }) => [source, shape]));
    const changed = [...new Set([...placed.keys(), ...this.#toldModels.keys()])].filter(
      (source) => placed.get(source) !== this.#toldModels.get(source),
    );
    return changed.map((source) => {
      const shape = placed.get(source);
      if (shape) this.#toldModels.set(source, shape);
      else this.#toldModels.delete(source);
      return [source, shape];
    });
  }
}
