import type { Bytes } from '../host/calls.ts';
import type { Steps } from '../work/steps.ts';
import { WriteRefused } from './format.ts';

const CHUNK_CHARACTERS = 1 << 15;
/** Past 2 GiB, files cannot be written in one call, and most importers cannot read them. */
const MOST_EXPORT_BYTES = 2_000_000_000;

export function requireExportSize(bytes: number): void {
  if (bytes <= MOST_EXPORT_BYTES) return;
  throw new WriteRefused(
    `The file would be over ${MOST_EXPORT_BYTES / 1e9} GB. Export the level in parts, a selection at a time.`,
  );
}

/** Text kept as UTF-8, so that it may be longer than any string. */
export class TextChunks {
  readonly #encoder = new TextEncoder();
  readonly #chunks: Bytes[] = [];
  #pending = '';
  #bytes = 0;
  #items = 0;

  get byteLength(): number {
    this.#flush();
    return this.#bytes;
  }

  get itemCount(): number {
    return this.#items;
  }

  write(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= CHUNK_CHARACTERS) this.#flush();
  }

  /** Writes the next item of a list with commas, and returns its index. */
  item(text: string): number {
    this.write(this.#items === 0 ? text : `,${text}`);
    return this.#items++;
  }

  append(other: TextChunks): void {
    this.#flush();
    this.#bytes += other.byteLength;
    for (const chunk of other.#chunks) this.#chunks.push(chunk);
  }

  *copyInto(file: Bytes, start: number): Steps<void> {
    const total = this.byteLength;
    let done = 0;
    for (const chunk of this.#chunks) {
      file.set(chunk, start + done);
      yield (done += chunk.length) / total;
    }
  }

  *toBytes(): Steps<Bytes> {
    requireExportSize(this.byteLength);
    const file = new Uint8Array(this.byteLength);
    yield* this.copyInto(file, 0);
    return file;
  }

  #flush(): void {
    if (!this.#pending) return;
    const chunk = this.#encoder.encode(this.#pending);
    this.#chunks.push(chunk);
    this.#pending = '';
    requireExportSize((this.#bytes += chunk.length));
  }
}
