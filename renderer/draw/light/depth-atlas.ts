import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  RedFormat,
  WebGLRenderTarget,
  type IUniform,
  type WebGLRenderer,
} from 'three';
import type { TexelWindow } from '../../../shared/view/cascades.ts';

/** Square depth maps in one texture, and the uniform that names it. */
export class DepthAtlas implements IUniform<DepthTexture | null> {
  value: DepthTexture | null = null;
  /** For each tile, or row of tiles, what it is a picture of. Its owner writes these; a new texture has none. */
  readonly keys: string[] = [];
  #target: WebGLRenderTarget | undefined;
  #texels = 0;

  get width(): number {
    return this.#target!.width;
  }

  get height(): number {
    return this.#target!.height;
  }

  /** It never shrinks, and is never absent, since a shader must have a texture even if it reads none. */
  reserve(renderer: WebGLRenderer, texels: number, columns: number, rows: number): void {
    const [width, height] = columns * rows > 0 ? [columns * texels, rows * texels] : [1, 1];
    if (this.#target && texels === this.#texels && width <= this.width && height <= this.height) return;
    this.dispose();
    const depthTexture = Object.assign(new DepthTexture(width, height), {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    });
    // Three makes no target without colour, so it has the least that there is.
    this.#target = new WebGLRenderTarget(width, height, { format: RedFormat, depthTexture });
    this.#target.scissorTest = true;
    this.#texels = texels;
    this.value = depthTexture;
    renderer.initRenderTarget(this.#target);
  }

  /** Clears a part of a tile, and has `drawDepth` fill that. */
  draw(renderer: WebGLRenderer, column: number, row: number, part: TexelWindow, drawDepth: () => void): void {
    const target = this.#target!;
    const texels = this.#texels;
    target.scissor.copy(
      target.viewport.set(column * texels + part.left, row * texels + part.bottom, part.width, part.height),
    );
    renderer.setRenderTarget(target);
    renderer.state.buffers.depth.setMask(true);
    renderer.clearDepth();
    drawDepth();
    renderer.setRenderTarget(null);
  }

  /** It can be reserved again afterwards. */
  dispose(): void {
    this.#target?.dispose();
    this.#target = undefined;
    this.value = null;
    this.keys.length = 0;
  }
}
