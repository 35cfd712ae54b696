import { clamp } from '../math/clamp.ts';
import { keyOfEdge, type Edge } from './edge-sum.ts';

interface Entry {
  readonly edge: Edge;
  isLive: boolean;
  /** The last search that found it. */
  search: number;
}

/** From the least x and y to the greatest. */
export type Area = readonly [number, number, number, number];

const EDGES_PER_CELL = 16;

/** The directed edges around what is still to be triangulated, by place. An edge and its reverse cancel. */
export class Front {
  readonly cellSize: number;
  readonly #xs: readonly number[];
  readonly #ys: readonly number[];
  readonly #area: Area;
  readonly #columns: number;
  readonly #rows: number;
  readonly #cells: Entry[][];
  readonly #byKey = new Map<number, Entry[]>();
  readonly #untried: Entry[] = [];
  #searches = 0;

  constructor(xs: readonly number[], ys: readonly number[]) {
    [this.#xs, this.#ys] = [xs, ys];
    const [left, bottom] = [xs, ys].map((all) => all.reduce((a, b) => Math.min(a, b), Infinity));
    const [right, top] = [xs, ys].map((all) => all.reduce((a, b) => Math.max(a, b), -Infinity));
    const [width, height] = [right - left, top - bottom];
    const cells = Math.ceil(xs.length / EDGES_PER_CELL);
    this.#area = [left, bottom, right, top];
    this.cellSize = Math.max(Math.sqrt((width * height) / cells), Math.max(width, height) / cells) || 1;
    [this.#columns, this.#rows] = [width, height].map((span) => Math.max(Math.ceil(span / this.cellSize), 1));
    this.#cells = Array.from({ length: this.#columns * this.#rows }, () => []);
  }

  add(from: number, to: number): void {
    if (from === to) return;
    const reverse = this.#byKey.get(keyOfEdge(to, from))?.pop();
    if (reverse) return void (reverse.isLive = false);
    const entry: Entry = { edge: [from, to], isLive: true, search: 0 };
    const key = keyOfEdge(from, to);
    if (!this.#byKey.get(key)?.push(entry)) this.#byKey.set(key, [entry]);
    this.#untried.push(entry);
    this.#eachCell(this.areaAround(entry.edge, 0), (cell) => cell.push(entry));
  }

  /** The newest edge that has not been given out yet. */
  next(): Edge | undefined {
    let entry = this.#untried.pop();
    while (entry && !entry.isLive) entry = this.#untried.pop();
    return entry?.edge;
  }

  list(): Edge[] {
    return [...this.#byKey.values()].flat().map(({ edge }) => edge);
  }

  areaAround([a, b]: Edge, reach: number): Area {
    const [xs, ys] = [this.#xs, this.#ys];
    return [
      Math.min(xs[a], xs[b]) - reach,
      Math.min(ys[a], ys[b]) - reach,
      Math.max(xs[a], xs[b]) + reach,
      Math.max(ys[a], ys[b]) + reach,
    ];
  }

  isWithin([left, bottom, right, top]: Area): boolean {
    const own = this.#area;
    return left <= own[0] && bottom <= own[1] && right >= own[2] && top >= own[3];
  }

  /** All that touch the area, and a few more. */
  edgesIn(area: Area): Edge[] {
    const search = ++this.#searches;
    const found: Edge[] = [];
    this.#eachCell(area, (cell) => {
      let live = 0;
      for (const entry of cell) {
        if (!entry.isLive) continue;
        cell[live++] = entry;
        if (entry.search !== search) found.push(entry.edge);
        entry.search = search;
      }
      if (live < cell.length) cell.length = live;
    });
    return found;
  }

  #eachCell(area: Area, visit: (cell: Entry[]) => void): void {
    const [first, bottom, last, top] = area.map((value, at) => {
      const cell = Math.floor((value - this.#area[at % 2]) / this.cellSize);
      return clamp(cell, 0, (at % 2 === 0 ? this.#columns : this.#rows) - 1);
    });
    for (let row = bottom; row <= top; row++)
      for (let column = first; column <= last; column++) visit(this.#cells[row * this.#columns + column]);
  }
}
