/** What a wheel event means. Its motion is in pixels, right and down. */
export interface Scroll {
  readonly source: 'wheel' | 'trackpad' | 'pinch';
  readonly x: number;
  readonly y: number;
}

type WheelReport = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'>;

/** By `deltaMode`: pixels, lines and pages. */
const PIXELS_PER_UNIT = [1, 33, 400];
/** Events closer together than this come from one stroke. */
const STROKE_GAP_MS = 200;
/** The smallest notch of any wheel. Fingers start more gently. */
const NOTCH_PIXELS = 4;

/** Browsers report wheels, two fingers and pinches all as wheel events. This tells them apart. */
export class ScrollReader {
  #lastMs = -Infinity;
  #isTrackpad = false;

  /** A pinch claims that Control is down, so `controlIsDown` must come from the keyboard itself. */
  read({ deltaX, deltaY, deltaMode, ctrlKey, timeStamp }: WheelReport, controlIsDown: boolean): Scroll {
    const [x, y] = [deltaX, deltaY].map((delta) => delta * PIXELS_PER_UNIT[deltaMode]);
    if (ctrlKey && !controlIsDown) return { source: 'pinch', x, y };
    if (timeStamp - this.#lastMs > STROKE_GAP_MS) this.#isTrackpad = Math.hypot(x, y) < NOTCH_PIXELS;
    this.#isTrackpad ||= x !== 0 && y !== 0;
    this.#lastMs = timeStamp;
    return { source: this.#isTrackpad ? 'trackpad' : 'wheel', x, y };
  }
}
