import {
  Box2,
  DataTexture,
  RGBAIntegerFormat,
  UnsignedIntType,
  Vector2,
  type IUniform,
  type WebGLRenderer,
} from 'three';
import { ROW_TEXEL_BITS, ROW_WORDS, type TexelTable } from '../../shared/residency/texel-table.ts';

/** One megabyte. Sending all of a streaming terrain again would hold up a frame. */
const FEWEST_ROWS_CARRIED = 16;

/** The GPU's copy of a table, and the uniform that names it. Only changed words are uploaded. */
export class TableTexture implements IUniform<DataTexture | null> {
  value: DataTexture | null = null;

  /**
   * `upload` must copy the texture to the GPU at once, since changes are forgotten when taken. With a
   * `renderer`, a large table that was resized is carried over on the GPU; it must be the table followed last.
   */
  follow(table: TexelTable, upload: (texture: DataTexture) => void, renderer?: WebGLRenderer): void {
    const old = this.value;
    let isNew = old?.image.data !== table.words;
    if (isNew) {
      const rows = table.words.length / ROW_WORDS;
      const fresh = new DataTexture(
        table.words,
        1 << ROW_TEXEL_BITS,
        rows,
        RGBAIntegerFormat,
        UnsignedIntType,
      );
      const keptRows = Math.min(old?.image.height ?? 0, rows);
      if (renderer && keptRows >= FEWEST_ROWS_CARRIED) {
        fresh.source.dataReady = false;
        fresh.needsUpdate = true;
        upload(fresh);
        fresh.source.dataReady = true;
        renderer.copyTextureToTexture(
          old!,
          fresh,
          new Box2(new Vector2(), new Vector2(fresh.image.width, keptRows)),
        );
        isNew = false;
      }
      this.dispose();
      this.value = fresh;
    }
    const texture = this.value!;
    table.takeChanges((start, length) => isNew || texture.addUpdateRange(start, length));
    if (!isNew && texture.updateRanges.length === 0) return;
    texture.needsUpdate = true;
    upload(texture);
  }

  dispose(): void {
    this.value?.dispose();
    if (this.value) this.value.image = { data: null, width: 0, height: 0 };
    this.value = null;
  }
}
