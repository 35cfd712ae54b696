import { clamp } from '../math/clamp.ts';
import type { Vec3 } from '../math/vector.ts';
import { ROW_WORDS } from '../residency/texel-table.ts';

// A field is one table of words, the same on every thread and on the GPU: a row of links, then the slots.

/** A brick has this many steps along a side, and one probe more: the border, which its neighbour has too. */
export const BRICK_STEPS = 4;
export const SIDE_PROBES = BRICK_STEPS + 1;
export const BRICK_PROBES = SIDE_PROBES ** 3;

/** Link 0 is the root's. An odd link is `2 × slot + 1`, and an even one twice the index of eight more links. */
export const LINK_WORDS = ROW_WORDS;
export const SLOT_WORDS = 1024;
export const PROBE_WORDS = 8;
/** After a slot's probes: its brick's least cell and its size, which is 0 in a free slot. */
export const HEADER_WORD = BRICK_PROBES * PROBE_WORDS;

/** A probe starts with its mean radiance, as three half floats. */
const STATE_BYTE = 6;
/** Nine signed bytes: for red, green and blue, the gradient over normals as a part of the mean. */
const GRADIENT_BYTE = 7;
export const GRADIENT_UNIT = 2 / 127;
/**
 * The planes of the surfaces around a probe, behind which it lights nothing. Each is a word: three signed
 * bytes of normal, and the probe's height above it in spacings. A word of zero ends them.
 */
export const WALL_WORD = 4;
export const MOST_WALLS = 4;
export const WALL_HEIGHT_UNIT = 1 / 72;
/** Walls are looked for this far along any axis. */
export const SURVEYED_SPACINGS = 3;

export const [UNFILLED, BURIED, ROUGH, EXACT] = [0, 1, 2, 3];

/** L1 harmonics, scaled so that the reading is `mean + gradient · normal`: three means, then three gradients. */
export const LIGHT_FLOATS = 12;

const GREATEST_HALF = 65_504;

export interface FieldShape {
  /** The least corner of its box. */
  readonly origin: Vec3;
  readonly cellMetres: number;
  /** Along a side: a power of two. */
  readonly cells: number;
}

/** A cube of cells, from its least one. */
export interface Brick {
  readonly slot: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly size: number;
}

export const slotWord = (slot: number): number => LINK_WORDS + slot * SLOT_WORDS;
export const probeIndex = (i: number, j: number, k: number): number =>
  i + SIDE_PROBES * (j + SIDE_PROBES * k);
export const probeWord = (slot: number, probe: number): number => slotWord(slot) + probe * PROBE_WORDS;

/** By probe: its steps from its brick's least corner. */
export const PROBE_STEPS: readonly Vec3[] = Array.from({ length: BRICK_PROBES }, (_, probe) => [
  probe % SIDE_PROBES,
  Math.floor(probe / SIDE_PROBES) % SIDE_PROBES,
  Math.floor(probe / SIDE_PROBES ** 2),
]);

export const spacingOf = ({ cellMetres }: FieldShape, size: number): number =>
  (size * cellMetres) / BRICK_STEPS;

export function probePosition(shape: FieldShape, { x, y, z, size }: Brick, probe: number): Vec3 {
  const { origin, cellMetres } = shape;
  const steps = PROBE_STEPS[probe];
  const spacing = spacingOf(shape, size);
  return [
    origin[0] + x * cellMetres + steps[0] * spacing,
    origin[1] + y * cellMetres + steps[1] * spacing,
    origin[2] + z * cellMetres + steps[2] * spacing,
  ];
}

const wallHeight = (spacings: number): number => clamp(Math.ceil(spacings / WALL_HEIGHT_UNIT), 0, 255) << 24;

export const packWall = (x: number, y: number, z: number, spacings: number): number =>
  (Math.round(127 * x) & 255) |
  ((Math.round(127 * y) & 255) << 8) |
  ((Math.round(127 * z) & 255) << 16) |
  wallHeight(spacings);

/** Of a point that is this many spacings from the wall's probe, in spacings. */
export const heightOverWall = (wall: number, x: number, y: number, z: number): number =>
  (((wall << 24) >> 24) * x + ((wall << 16) >> 24) * y + ((wall << 8) >> 24) * z) / 127 +
  (wall >>> 24) * WALL_HEIGHT_UNIT;

/** The same wall for a probe at another height above it. */
export const movedWall = (wall: number, spacings: number): number =>
  wall && (wall & 0xffffff) | wallHeight(spacings);

/** Reading a `Float16Array` is several times slower than this. */
const HALVES = Float32Array.from(
  new Float16Array(Uint16Array.from({ length: 0x7c00 }, (_, at) => at).buffer),
);

/** Probes by the index of their first word. */
export class Probes {
  readonly words: Int32Array;
  readonly #halves: Float16Array;
  readonly #bytes: Int8Array;

  constructor(buffer: ArrayBufferLike) {
    this.words = new Int32Array(buffer);
    this.#halves = new Float16Array(buffer);
    this.#bytes = new Int8Array(buffer);
  }

  stateAt(word: number): number {
    return this.#bytes[4 * word + STATE_BYTE];
  }

  setState(word: number, state: number): void {
    this.#bytes[4 * word + STATE_BYTE] = state;
  }

  addLight(word: number, weight: number, sum: Float64Array): void {
    const bytes = this.#bytes;
    for (let channel = 0; channel < 3; channel++) {
      const half = (this.words[word + (channel >> 1)] >>> (16 * (channel & 1))) & 0xffff;
      const mean = weight * HALVES[half];
      const unit = mean * GRADIENT_UNIT;
      const from = 4 * word + GRADIENT_BYTE + 3 * channel;
      sum[channel] += mean;
      sum[3 * channel + 3] += unit * bytes[from];
      sum[3 * channel + 4] += unit * bytes[from + 1];
      sum[3 * channel + 5] += unit * bytes[from + 2];
    }
  }

  setLight(word: number, light: Float64Array, factor = 1): void {
    for (let channel = 0; channel < 3; channel++) {
      const mean = light[channel];
      this.#halves[2 * word + channel] = mean > 0 ? Math.min(mean * factor, GREATEST_HALF) : 0;
      for (let part = 3 * channel; part < 3 * channel + 3; part++) {
        const units = mean > 0 ? Math.round(light[3 + part] / (mean * GRADIENT_UNIT)) : 0;
        this.#bytes[4 * word + GRADIENT_BYTE + part] = clamp(units, -127, 127);
      }
    }
  }

  /** How far a point, given in spacings from the probe, lies behind its walls. In spacings. */
  depthBehindWalls(word: number, x: number, y: number, z: number): number {
    let depth = 0;
    for (let at = word + WALL_WORD; at < word + WALL_WORD + MOST_WALLS; at++) {
      const wall = this.words[at];
      if (wall === 0) break;
      const behind = -heightOverWall(wall, x, y, z);
      if (behind > depth) depth = behind;
    }
    return depth;
  }

  copy(word: number, source: Probes, from: number): void {
    for (let at = 0; at < PROBE_WORDS; at++) this.words[word + at] = source.words[from + at];
  }
}
