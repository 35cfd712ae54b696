import { dotAt, FORWARD, RIGHT, UP, type Lens } from '../lens.ts';
import { MOST_PLANES, PLANE_FLOATS, type ShadowVolumes } from './shadow-volumes.ts';

/** Left, bottom, right and top in pixels, and the inverse of the least depth. */
export type ScreenRectangle = Float64Array;
export const NEAREST_INVERSE_DEPTH = 4;

/** For each plane, its change per column, its change per row, and its value in the first cell. */
const lines = new Float64Array(3 * MOST_PLANES);

/** A small depth buffer that also remembers which volume is nearest in each cell. */
export class ScreenGrid {
  /** Inverse depths, so 0 is empty and greater is nearer. */
  depths = new Float32Array(0);
  owners = new Uint16Array(0);
  columns = 0;
  rows = 0;
  cellsPerPixel = 1;
  readonly #wholeCells: boolean;

  /** With `wholeCells`, a volume is drawn only where it covers all of a cell, and at its farthest there. */
  constructor(wholeCells: boolean) {
    this.#wholeCells = wholeCells;
  }

  clear({ width, height }: Lens, cellPixels: number): void {
    this.cellsPerPixel = 1 / cellPixels;
    this.columns = Math.ceil(width / cellPixels);
    this.rows = Math.ceil(height / cellPixels);
    const cells = this.columns * this.rows;
    this.depths = cells === this.depths.length ? this.depths.fill(0) : new Float32Array(cells);
    this.owners = cells === this.owners.length ? this.owners.fill(0) : new Uint16Array(cells);
  }

  /** The cell of a point, or the nearest one if it is off the screen. */
  cellAt(x: number, y: number): number {
    return this.#rowAt(y) * this.columns + this.#columnAt(x);
  }

  /** Whether every cell of the rectangle holds something nearer than all of it. */
  covers(rectangle: ScreenRectangle): boolean {
    const { depths, columns } = this;
    const left = this.#columnAt(rectangle[0]);
    const right = this.#columnAt(rectangle[2]);
    const nearest = rectangle[NEAREST_INVERSE_DEPTH];
    for (let row = this.#rowAt(rectangle[3]), bottom = this.#rowAt(rectangle[1]); row >= bottom; row--) {
      for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
        if (depths[cell] <= nearest) return false;
      }
    }
    return true;
  }

  /**
   * Draws the last volume. A plane through the eye is a line on the screen, and a face's inverse depth
   * is linear there, so nothing is projected and a box that reaches behind the eye needs no clipping.
   */
  draw(volumes: ShadowVolumes, rectangle: ScreenRectangle, lens: Lens): void {
    const { depths, owners, columns } = this;
    const { last, faceCount } = volumes;
    const lineEnd = 3 * volumes.planeCounts[last];
    this.#writeLines(volumes, lens);
    // With fewer than three faces in view, one is simply taken again.
    const second = faceCount > 1 ? 3 : 0;
    const third = 3 * (faceCount - 1);
    const firstSlope = lines[0];
    const secondSlope = lines[second];
    const thirdSlope = lines[third];
    const leftmost = this.#columnAt(rectangle[0]);
    const rightmost = this.#columnAt(rectangle[2]);

    for (let row = this.#rowAt(rectangle[1]), top = this.#rowAt(rectangle[3]); row <= top; row++) {
      let left = leftmost;
      let right = rightmost;
      for (let at = 3 * faceCount; at < lineEnd; at += 3) {
        const value = lines[at + 1] * row + lines[at + 2];
        if (lines[at] > 0) left = Math.max(left, Math.ceil(-value / lines[at]));
        else if (lines[at] < 0) right = Math.min(right, Math.floor(-value / lines[at]));
        else if (value < 0) right = -1;
      }
      if (!(left <= right)) continue;
      const firstStart = lines[1] * row + lines[2];
      const secondStart = lines[second + 1] * row + lines[second + 2];
      const thirdStart = lines[third + 1] * row + lines[third + 2];
      for (let column = left | 0, end = right | 0; column <= end; column++) {
        const depth = Math.min(
          firstStart + firstSlope * column,
          secondStart + secondSlope * column,
          thirdStart + thirdSlope * column,
        );
        const cell = row * columns + column;
        if (depth > depths[cell]) {
          depths[cell] = depth;
          owners[cell] = last;
        }
      }
    }
  }

  #writeLines({ planes, planeCounts, last, faceCount }: ShadowVolumes, lens: Lens): void {
    const { axes, focalPixels } = lens;
    for (let plane = 0; plane < planeCounts[last]; plane++) {
      const at = (last * MOST_PLANES + plane) * PLANE_FLOATS;
      const factor = plane < faceCount ? 1 / planes[at + 3] : 1;
      const perPixelX = (factor * dotAt(planes, at, axes, RIGHT)) / focalPixels;
      const perPixelY = (factor * dotAt(planes, at, axes, UP)) / focalPixels;
      const atCorner =
        factor * dotAt(planes, at, axes, FORWARD) - (perPixelX * lens.width + perPixelY * lens.height) / 2;
      const perColumn = perPixelX / this.cellsPerPixel;
      const perRow = perPixelY / this.cellsPerPixel;
      lines[3 * plane] = perColumn;
      lines[3 * plane + 1] = perRow;
      lines[3 * plane + 2] =
        atCorner +
        (this.#wholeCells ? Math.min(perColumn, 0) + Math.min(perRow, 0) : (perColumn + perRow) / 2);
    }
  }

  #columnAt(x: number): number {
    return Math.min(Math.max(x * this.cellsPerPixel, 0), this.columns - 1) | 0;
  }

  #rowAt(y: number): number {
    return Math.min(Math.max(y * this.cellsPerPixel, 0), this.rows - 1) | 0;
  }
}
