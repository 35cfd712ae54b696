import type { NumberParameter } from '../solids/parameter.ts';
import type { Band } from '../solids/terrain.ts';

export interface BandParameter extends NumberParameter {
  /** The part of its range that is of everyday use. Absent where a slider makes no sense. */
  readonly slider?: { readonly min: number; readonly max: number; readonly logarithmic?: true };
}

/**
 * A function that changes the `point`. Its source is also that of its shaders, so it keeps to what
 * shader/translate.ts can read. `name` is the function's own, which a minifier would not keep.
 */
export interface Kernel<Values = never> {
  readonly name: string;
  readonly run: (values: Values) => void;
}

/** Limits that hold everywhere: on height in metres, and on the length of the gradient. */
export interface Limits {
  readonly low: number;
  readonly high: number;
  readonly slope: number;
}

/** One call of a kernel, and the limits of what it adds. */
export interface Term<Values = unknown> extends Limits {
  readonly kernel: Kernel;
  readonly values: Values;
  /** The size of its features, in metres. */
  readonly wavelength: number;
}

/** The reader, the schema and the inspector come from its parameters; all else comes from its terms. */
export interface BandType<Record extends Band = Band> {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly parameters: readonly BandParameter[];
  readonly kernel: Kernel;
  terms(band: Record): Term[];
}

export const TURN = 2 * Math.PI;

/** Limits on every formula. Lengths are in metres. */
export const GREATEST_HEIGHT = 100_000;
export const SHORTEST_WAVE = 0.001;
export const MOST_BANDS = 256;
export const MOST_TERMS = 1024;

export const sumOfLimits = (parts: readonly Limits[]): Limits => ({
  low: parts.reduce((sum, { low }) => sum + low, 0),
  high: parts.reduce((sum, { high }) => sum + high, 0),
  slope: parts.reduce((sum, { slope }) => sum + slope, 0),
});
