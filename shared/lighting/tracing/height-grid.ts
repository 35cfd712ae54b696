import type { Field } from '../../terrain/field.ts';

const CELLS_A_SIDE = 256;
/** A cell's margin, which is 0 until it is measured, and the heights of its four corners. */
const CELL_FLOATS = 5;
/** The middles of a cell's edges and its centre, where it is compared with the formula. */
const TRIAL_POINTS = [
  [0.5, 0],
  [0, 0.5],
  [0.5, 0.5],
  [1, 0.5],
  [0.5, 1],
];
/** The formula may stray farther between the trial points than at them. */
const MARGIN_FACTOR = 2;
const LEAST_MARGIN_METRES = 0.01;

/** Spares the formula wherever a point is plainly over or under it. Cells are measured when first asked for. */
export class HeightGrid {
  readonly #field: Field;
  readonly #cellWidth: number;
  readonly #cellDepth: number;
  readonly #cells = new Float32Array(CELL_FLOATS * CELLS_A_SIDE ** 2);

  constructor(field: Field, width: number, depth: number) {
    this.#field = field;
    this.#cellWidth = width / CELLS_A_SIDE;
    this.#cellDepth = depth / CELLS_A_SIDE;
  }

  /** The height under or over a point: exact if the point is near it, and else near enough to tell the side. */
  heightAt(x: number, y: number, z: number): number {
    const across = x / this.#cellWidth + CELLS_A_SIDE / 2;
    const along = z / this.#cellDepth + CELLS_A_SIDE / 2;
    const column = Math.min(Math.max(across, 0) | 0, CELLS_A_SIDE - 1);
    const row = Math.min(Math.max(along, 0) | 0, CELLS_A_SIDE - 1);
    const cell = CELL_FLOATS * (row * CELLS_A_SIDE + column);
    if (this.#cells[cell] === 0) this.#measure(cell, column, row);
    const height = this.#blend(cell, across - column, along - row);
    return Math.abs(y - height) > this.#cells[cell] ? height : this.#field.height(x, z);
  }

  #blend(cell: number, u: number, v: number): number {
    const cells = this.#cells;
    const near = cells[cell + 1] + u * (cells[cell + 2] - cells[cell + 1]);
    const far = cells[cell + 3] + u * (cells[cell + 4] - cells[cell + 3]);
    return near + v * (far - near);
  }

  #measure(cell: number, column: number, row: number): void {
    const exact = (u: number, v: number): number =>
      this.#field.height(
        (column + u - CELLS_A_SIDE / 2) * this.#cellWidth,
        (row + v - CELLS_A_SIDE / 2) * this.#cellDepth,
      );
    this.#cells.set([exact(0, 0), exact(1, 0), exact(0, 1), exact(1, 1)], cell + 1);
    const strays = TRIAL_POINTS.map(([u, v]) => Math.abs(exact(u, v) - this.#blend(cell, u, v)));
    this.#cells[cell] = MARGIN_FACTOR * Math.max(...strays) + LEAST_MARGIN_METRES;
  }
}
