import type { Shape } from '../../geometry/shape.ts';
import type { OrientedBox } from '../../math/bounds.ts';
import { formBoxOf } from '../../solids/kinds.ts';
import type { Solid } from '../../solids/solid.ts';
import { FieldSampler } from '../field-sampler.ts';
import { Probes, SLOT_WORDS, slotWord, type FieldShape } from '../probe-layout.ts';
import { QUALITIES } from '../qualities.ts';
import { fillBrick, type BrickOrder, type FilledBrick } from './fill-brick.ts';
import type { TracedForm } from './form.ts';
import { Radiance, type Sources } from './radiance.ts';
import { RayScene } from './ray-scene.ts';
import { trianglesOfShape } from './triangles.ts';

/** No `solid` empties the slot. */
export interface SolidNews {
  readonly slot: number;
  readonly solid?: Solid;
  /** Only where the record alone does not give it. */
  readonly box?: OrientedBox;
}

/** What has changed since a thread last heard. */
export interface News {
  readonly solids: readonly SolidNews[];
  /** By `source`. They come before the solids that name them. */
  readonly models: ReadonlyMap<string, Shape>;
  readonly sources?: Sources;
  /** A new field, with no probes yet. */
  readonly field?: { readonly shape: FieldShape; readonly pool: number };
  readonly links?: Int32Array;
  readonly slots: readonly number[];
  readonly slotWords: Int32Array;
}

export interface LightOrder {
  /** Names the world's light among all that a thread may hold. */
  readonly id: number;
  /** Without any, the thread forgets all that it holds under the id. */
  readonly news?: News;
  readonly bricks: readonly BrickOrder[];
}

export interface LightResult {
  readonly bricks: readonly FilledBrick[];
  readonly rays: number;
}

/** A thread's own copy of the solids and the field. It outlives a job, so a job carries only what has changed. */
export class Replica {
  readonly scene = new RayScene();
  readonly #models = new Map<string, TracedForm>();
  #hasNewSolids = false;
  #field: { shape: FieldShape; probes: Probes } | undefined;
  #sources: Sources | undefined;
  #radiance: Radiance | undefined;

  hearOfSolids({ solids, models }: Pick<News, 'solids' | 'models'>): void {
    for (const [source, shape] of models) this.#models.set(source, trianglesOfShape(shape));
    for (const { slot, solid, box } of solids) {
      if (solid)
        this.scene.put(slot, solid, box ?? formBoxOf(solid), this.#models.get(solid.source as string));
      else this.scene.remove(slot);
      this.#hasNewSolids = true;
    }
  }

  hear({ sources, field, links, slots, slotWords, ...rest }: News): void {
    this.hearOfSolids(rest);
    if (field)
      this.#field = { shape: field.shape, probes: new Probes(new Int32Array(slotWord(field.pool)).buffer) };
    this.#sources = sources ?? this.#sources;
    if (field || sources) this.#radiance = undefined;
    const { words } = this.#field!.probes;
    if (links) words.set(links);
    slots.forEach((slot, at) =>
      words.set(slotWords.subarray(at * SLOT_WORDS, (at + 1) * SLOT_WORDS), slotWord(slot)),
    );
  }

  fill(orders: readonly BrickOrder[]): LightResult {
    if (orders.length === 0) return { bricks: [], rays: 0 };
    const { scene } = this;
    if (this.#hasNewSolids) scene.commit();
    this.#hasNewSolids = false;
    const { shape, probes } = this.#field!;
    const sampler = new FieldSampler(shape, probes);
    const radiance = (this.#radiance ??= new Radiance(scene, sampler, this.#sources!));
    const tracing = {
      shape,
      probes,
      sampler,
      scene,
      radiance,
      quality: QUALITIES[this.#sources!.lighting.quality],
    };
    scene.rays = 0;
    return { bricks: orders.map((order) => fillBrick(tracing, order)), rays: scene.rays };
  }
}

const replicas = new Map<number, Replica>();

/** The job. */
export function fillProbes({ id, news, bricks }: LightOrder): LightResult {
  const replica = replicas.get(id) ?? new Replica();
  if (news) {
    replicas.set(id, replica);
    replica.hear(news);
  } else replicas.delete(id);
  return replica.fill(bricks);
}
