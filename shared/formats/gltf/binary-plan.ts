import type { Bytes } from '../../host/calls.ts';
import type { Vec3 } from '../../math/vector.ts';
import type { Steps } from '../../work/steps.ts';
import { bakeNormals, bakePositions, bakeUvs, keepsNormals } from '../scene/baking.ts';
import type { Part } from '../scene/part.ts';
import { UNSTRETCHED } from '../scene/template.ts';
import type { TextChunks } from '../text-chunks.ts';

/** The ends of accessors. That of vectors is left open, for their bounds. */
const VEC3 = ',"componentType":5126,"type":"VEC3"';
const VEC2 = ',"componentType":5126,"type":"VEC2"}';
const SHORTS = ',"componentType":5123,"type":"SCALAR"}';
const LONGS = ',"componentType":5125,"type":"SCALAR"}';
const [ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER] = [34_962, 34_963];
/** The buffer views. An image follows them, and then the samples of the animation. */
const [VECTORS, UVS, INDICES] = [0, 1, 2];
export const IMAGE_VIEW = 3;
const WORDS_PER_STEP = 200_000;

/** A part at one stretch, by its accessors. That of its UVs follows that of its positions. */
export interface Primitive {
  readonly part: Part;
  readonly stretch: Vec3;
  readonly positions: number;
  readonly normals: number;
  readonly indices: number;
}

/** What every stretch of a part can use. */
interface Shared {
  readonly indices: number;
  normals?: number;
}

const hasShortIndices = ({ positions }: Part): boolean => positions.length / 3 <= 0xffff;
const indexWordsOf = (part: Part): number => Math.ceil(part.indices.length / (hasShortIndices(part) ? 2 : 1));

/**
 * Lays out the binary buffer before there is one, so that each value is written once, straight into the
 * file. `fill` goes through the primitives in the order of `add`, and so meets the same offsets.
 */
export class BinaryPlan {
  readonly accessors: TextChunks;
  readonly primitives: Primitive[] = [];
  image: Uint8Array | undefined;
  readonly #shared = new Map<Part, Shared>();
  /** The 32-bit words of each view. */
  readonly #words = [0, 0, 0];
  readonly #samples: Float32Array[] = [];
  #sampleWords = 0;

  constructor(accessors: TextChunks) {
    this.accessors = accessors;
  }

  get byteLength(): number {
    return 4 * (this.#samplesStart + this.#sampleWords);
  }

  get #samplesStart(): number {
    return this.#startOf(IMAGE_VIEW) + Math.ceil((this.image?.length ?? 0) / 4);
  }

  /** Once all primitives and the image are in. Returns the accessor, which has bounds if these are times. */
  addSamples(samples: Float32Array, width: 1 | 3 | 4): number {
    const index = this.accessors.nextItem();
    const accessor = {
      bufferView: (this.primitives.length > 0 ? IMAGE_VIEW : 0) + (this.image ? 1 : 0),
      byteOffset: 4 * this.#sampleWords,
      count: samples.length / width,
      componentType: 5126,
      type: width === 1 ? 'SCALAR' : `VEC${width}`,
      ...(width === 1 && { min: [samples[0]], max: [samples.at(-1)] }),
    };
    this.accessors.write(JSON.stringify(accessor));
    this.#samples.push(samples);
    this.#sampleWords += samples.length;
    return index;
  }

  add(part: Part, stretch: Vec3): void {
    const count = part.positions.length / 3;
    const { min, max } = part.bounds;
    const [x, y, z] = stretch;
    const positions = this.#accessor(VECTORS, 3 * count, count, VEC3);
    this.accessors.write(',"min":[').triple(min[0] * x, min[1] * y, min[2] * z);
    this.accessors
      .write('],"max":[')
      .triple(max[0] * x, max[1] * y, max[2] * z)
      .write(']}');
    this.#accessor(UVS, 2 * count, count, VEC2);
    let shared = this.#shared.get(part);
    if (!shared) {
      const type = hasShortIndices(part) ? SHORTS : LONGS;
      shared = { indices: this.#accessor(INDICES, indexWordsOf(part), part.indices.length, type) };
      this.#shared.set(part, shared);
    }
    const normals = keepsNormals(part, stretch)
      ? (shared.normals ??= this.#normals(count))
      : this.#normals(count);
    this.primitives.push({ part, stretch, positions, normals, indices: shared.indices });
  }

  bufferViews(): object[] {
    const views = [
      { byteStride: 12, target: ARRAY_BUFFER },
      { byteStride: 8, target: ARRAY_BUFFER },
      { target: ELEMENT_ARRAY_BUFFER },
    ];
    const placed = (view: number, byteLength: number): object => ({
      buffer: 0,
      byteOffset: 4 * this.#startOf(view),
      byteLength,
      ...views[view],
    });
    const geometry = this.#words.map((words, view) => placed(view, 4 * words));
    const samples = { buffer: 0, byteOffset: 4 * this.#samplesStart, byteLength: 4 * this.#sampleWords };
    return [
      ...(this.primitives.length > 0 ? geometry : []),
      ...(this.image ? [placed(IMAGE_VIEW, this.image.length)] : []),
      ...(this.#sampleWords > 0 ? [samples] : []),
    ];
  }

  /** `binary` has `byteLength` bytes, and starts at a multiple of four. */
  *fill(binary: Bytes): Steps<void> {
    const { buffer, byteOffset, length } = binary;
    const floats = new Float32Array(buffer, byteOffset, length / 4);
    const longs = new Uint32Array(buffer, byteOffset, length / 4);
    const shorts = new Uint16Array(buffer, byteOffset, length / 2);
    let [vectorsAt, uvsAt, indicesAt] = [VECTORS, UVS, INDICES].map((view) => this.#startOf(view));
    let pause = WORDS_PER_STEP;
    for (const { part, stretch, positions, normals, indices } of this.primitives) {
      const words = part.positions.length;
      bakePositions(part, stretch, floats, vectorsAt);
      bakeUvs(part, stretch, floats, uvsAt);
      vectorsAt += words;
      uvsAt += (2 * words) / 3;
      // An accessor with a lower index belongs to an earlier primitive.
      if (normals > positions) {
        bakeNormals(part, keepsNormals(part, stretch) ? UNSTRETCHED : stretch, floats, vectorsAt);
        vectorsAt += words;
      }
      if (indices > positions) {
        if (hasShortIndices(part)) shorts.set(part.indices, 2 * indicesAt);
        else longs.set(part.indices, indicesAt);
        indicesAt += indexWordsOf(part);
      }
      if (vectorsAt < pause) continue;
      pause = vectorsAt + WORDS_PER_STEP;
      yield vectorsAt / this.#words[VECTORS];
    }
    if (this.image) binary.set(this.image, 4 * this.#startOf(IMAGE_VIEW));
    let samplesAt = this.#samplesStart;
    for (const samples of this.#samples) {
      floats.set(samples, samplesAt);
      samplesAt += samples.length;
    }
  }

  #startOf(view: number): number {
    return this.#words.slice(0, view).reduce((sum, words) => sum + words, 0);
  }

  #normals(count: number): number {
    const index = this.#accessor(VECTORS, 3 * count, count, VEC3);
    this.accessors.write('}');
    return index;
  }

  #accessor(view: number, words: number, count: number, type: string): number {
    const index = this.accessors.nextItem();
    this.accessors
      .write('{"bufferView":')
      .number(view)
      .write(',"byteOffset":')
      .number(4 * this.#words[view]);
    this.accessors.write(',"count":').number(count).write(type);
    this.#words[view] += words;
    return index;
  }
}
