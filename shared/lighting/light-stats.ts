export interface Applied {
  /** Children made. */
  readonly refined: number;
  /** Merges. */
  readonly coarsened: number;
}

export interface LightStats extends Applied {
  /** Their number, by size in cells. */
  readonly bricks: Readonly<Record<number, number>>;
  readonly pool: number;
  /** Bricks that are still to be filled, and those that have never been. */
  readonly waiting: number;
  readonly untraced: number;
  readonly converged: boolean;
  /** Both since the level was opened. */
  readonly fills: number;
  readonly rays: number;
}
