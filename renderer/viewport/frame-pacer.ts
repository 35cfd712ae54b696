const POLL_MS = 4;

/**
 * Holds a frame back until the last one has been drawn. A software rasteriser would otherwise fall
 * behind, and the page would stand still in the first upload that found the queue full.
 */
export class FramePacer {
  readonly #gl: WebGL2RenderingContext;
  readonly #draw: () => void;
  #fence: WebGLSync | null = null;
  #isWaiting = false;

  constructor(gl: WebGL2RenderingContext, draw: () => void) {
    this.#gl = gl;
    this.#draw = draw;
  }

  request(): void {
    if (this.#isWaiting) return;
    const gl = this.#gl;
    if (!this.#fence || gl.getSyncParameter(this.#fence, gl.SYNC_STATUS) !== gl.UNSIGNALED)
      return this.#draw();
    this.#isWaiting = true;
    setTimeout(() => {
      const isWanted = this.#isWaiting;
      this.#isWaiting = false;
      if (isWanted) this.request();
    }, POLL_MS);
  }

  /** Any frame meets the request that is being held. */
  drawn(): void {
    const gl = this.#gl;
    gl.deleteSync(this.#fence);
    this.#fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.#isWaiting = false;
  }

  /** For a context that is lost, whose fence means nothing any more. */
  forget(): void {
    this.#fence = null;
  }
}
