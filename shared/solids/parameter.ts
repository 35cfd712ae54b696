/** A field that a kind adds to its records. The reader, the schema and the inspector come from it. */
export interface Parameter {
  readonly key: string;
  readonly label: string;
  readonly description: string;
  readonly type: 'integer';
  readonly default: number;
  readonly min: number;
  readonly max: number;
}

/** Limits in metres on every solid. */
export const SMALLEST_SIZE = 0.0001;
export const LARGEST_SIZE = 1_000_000;
export const FARTHEST_POSITION = 1_000_000;
