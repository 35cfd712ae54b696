interface Described {
  readonly key: string;
  readonly label: string;
  readonly description: string;
}

/** A length is in metres and an angle in degrees. */
export interface NumberParameter extends Described {
  readonly type: 'integer' | 'length' | 'angle' | 'number';
  readonly default: number;
  readonly min: number;
  readonly max: number;
}

interface FlagParameter extends Described {
  readonly type: 'flag';
  readonly default: boolean;
}

interface TextParameter extends Described {
  readonly type: 'text' | 'color';
  readonly default: string;
}

/** A field that a kind adds to its records. The reader, the schema and the inspector come from it. */
export type Parameter = NumberParameter | FlagParameter | TextParameter;

export const isNumeric = (parameter: Parameter): parameter is NumberParameter => 'min' in parameter;

/** Limits in metres on every solid. */
export const SMALLEST_SIZE = 0.0001;
export const LARGEST_SIZE = 1_000_000;
export const FARTHEST_POSITION = 1_000_000;
