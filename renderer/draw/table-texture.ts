import { DataTexture, RGBAIntegerFormat, UnsignedIntType, type IUniform } from 'three';
import { ROW_TEXEL_BITS, ROW_WORDS, type TexelTable } from '../../shared/residency/texel-table.ts';

/** The GPU's copy of a table, and the uniform that names it. Only changed words are uploaded. */
export class TableTexture implements IUniform<DataTexture | null> {
  value: DataTexture | null = null;

  /** `upload` must copy the texture to the GPU at once, since changes are forgotten when taken. */
  follow(table: TexelTable, upload: (texture: DataTexture) => void): void {
    const isNew = this.value?.image.data !== table.words;
    if (isNew) {
      this.dispose();
      const rows = table.words.length / ROW_WORDS;
      this.value = new DataTexture(
        table.words,
        1 << ROW_TEXEL_BITS,
        rows,
        RGBAIntegerFormat,
        UnsignedIntType,
      );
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
