/**
 * Holds the pointer while the mouse turns the camera, so that a long look does not end at the edge of
 * the screen. A browser may refuse, and the look then goes by the pointer's place as any drag does.
 */
export class LookLock {
  readonly #canvas: HTMLElement;
  #isWanted = false;
  #wasHeld = false;
  /** The canvas has one lock, which another of these may have asked for. */
  #isAsking = false;

  /** `onLost` is called if the browser takes the lock away, as it does on Escape. */
  constructor(canvas: HTMLElement, onLost: () => void, signal: AbortSignal) {
    this.#canvas = canvas;
    const settle = (): void => {
      // The lock may arrive after the button is up.
      if (this.isHeld && !this.#isWanted && this.#isAsking) document.exitPointerLock();
      else if (!this.isHeld && this.#isWanted && this.#wasHeld) onLost();
      this.#wasHeld = this.isHeld && this.#isWanted;
      if (this.isHeld) this.#isAsking = false;
    };
    document.addEventListener('pointerlockchange', settle, { signal });
    signal.addEventListener('abort', () => this.want(false));
  }

  get isWanted(): boolean {
    return this.#isWanted;
  }

  get isHeld(): boolean {
    return document.pointerLockElement === this.#canvas;
  }

  want(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#wasHeld = false;
    if (isWanted) void this.#ask();
    else if (this.isHeld) document.exitPointerLock();
  }

  async #ask(): Promise<void> {
    this.#isAsking = true;
    try {
      await this.#canvas.requestPointerLock();
      if (!this.#isWanted && this.isHeld) document.exitPointerLock();
    } catch {
      this.#isAsking = false;
    }
  }
}
