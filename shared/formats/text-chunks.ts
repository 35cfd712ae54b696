import type { Bytes } from '../host/calls.ts';
import type { Steps } from '../work/steps.ts';
import { WriteRefused } from './format.ts';

const BYTES_PER_STEP = 1 << 22;
const [MINUS, POINT, ZERO] = [0x2d, 0x2e, 0x30];
/** Numbers with up to nine decimals are written digit by digit. */
const BILLION = 1e9;
const LONGEST_NUMBER = 32;
const LARGEST_BUFFER_BYTES = 1 << 28;
const MOST_BYTES_PER_UNIT = 3;
/** Past 2 GiB, files cannot be written in one call, and most importers cannot read them. */
export const MOST_EXPORT_BYTES = 2_000_000_000;

export function requireExportSize(bytes: number, most = MOST_EXPORT_BYTES): void {
  if (bytes <= most) return;
  throw new WriteRefused(
    `The file would be over ${most / 1e9} GB. Export the level in parts, a selection at a time.`,
  );
}

/**
 * Text written straight into UTF-8, so that it may be longer than any string. Strings made of numbers
 * outlive their use, and with a million solids collecting them would cost more than the writing.
 */
export class TextChunks {
  readonly #encoder = new TextEncoder();
  readonly #chunks: Bytes[] = [];
  #chunkBytes = 0;
  #buffer: Bytes;
  #at = 0;
  #items = 0;

  /** A generous guess at its length saves buffers. */
  constructor(expectedBytes = 0) {
    this.#buffer = new Uint8Array(Math.min(expectedBytes, LARGEST_BUFFER_BYTES));
  }

  get byteLength(): number {
    return this.#chunkBytes + this.#at;
  }

  get itemCount(): number {
    return this.#items;
  }

  write(text: string): this {
    const buffer = this.#reserve(MOST_BYTES_PER_UNIT * text.length);
    const start = this.#at;
    let seen = 0;
    for (let at = 0; at < text.length; at++) seen |= buffer[start + at] = text.charCodeAt(at);
    this.#at += seen < 0x80 ? text.length : this.#encoder.encodeInto(text, buffer.subarray(start)).written;
    return this;
  }

  /** A finite number, in a form that reads back exactly. */
  number(value: number): this {
    const size = Math.abs(value);
    const whole = Math.floor(size);
    let fraction = Math.round((size - whole) * BILLION) | 0;
    const isShort =
      size === whole ? size < 2 ** 31 : size < 1e6 && (whole * BILLION + fraction) / BILLION === size;
    if (!isShort) return this.write(JSON.stringify(value));
    const buffer = this.#reserve(LONGEST_NUMBER);
    if (value < 0) buffer[this.#at++] = MINUS;
    let digits = 1;
    for (let power = 10; power <= whole; power *= 10) digits++;
    this.#digits(whole, digits);
    if (fraction === 0) return this;
    buffer[this.#at++] = POINT;
    for (digits = 9; fraction % 10 === 0; digits--) fraction = (fraction / 10) | 0;
    this.#digits(fraction, digits);
    return this;
  }

  /** Three numbers with a separator between them. */
  triple(x: number, y: number, z: number, separator = ','): this {
    return this.number(x).write(separator).number(y).write(separator).number(z);
  }

  /** Begins the next item of a list with commas, and returns its index. */
  nextItem(): number {
    if (this.#items > 0) this.write(',');
    return this.#items++;
  }

  append(other: TextChunks): this {
    this.#close();
    other.#close();
    this.#chunkBytes += other.byteLength;
    this.#chunks.push(...other.#chunks);
    return this;
  }

  *copyInto(file: Bytes, start: number): Steps<void> {
    this.#close();
    let done = 0;
    for (const chunk of this.#chunks) {
      for (let at = 0; at < chunk.length; at += BYTES_PER_STEP) {
        const run = chunk.subarray(at, at + BYTES_PER_STEP);
        file.set(run, start + done);
        yield (done += run.length) / this.byteLength;
      }
    }
  }

  *toBytes(): Steps<Bytes> {
    requireExportSize(this.byteLength);
    const file = new Uint8Array(this.byteLength);
    yield* this.copyInto(file, 0);
    return file;
  }

  #digits(value: number, count: number): void {
    const buffer = this.#buffer;
    const start = this.#at;
    for (let at = start + count - 1, rest = value | 0; at >= start; at--, rest = (rest / 10) | 0)
      buffer[at] = ZERO + (rest % 10);
    this.#at = start + count;
  }

  #reserve(bytes: number): Bytes {
    if (this.#at + bytes <= this.#buffer.length) return this.#buffer;
    this.#close();
    requireExportSize(this.byteLength);
    // Buffers double, as each large one may have the whole heap collected. Unused pages cost nothing.
    return (this.#buffer = new Uint8Array(bytes + Math.min(this.byteLength, LARGEST_BUFFER_BYTES)));
  }

  #close(): void {
    this.#chunks.push(this.#buffer.subarray(0, this.#at));
    this.#buffer = this.#buffer.subarray(this.#at);
    this.#chunkBytes += this.#at;
    this.#at = 0;
  }
}
