import { GREATEST_HEIGHT, type BandParameter } from '../band-type.ts';

// The parameters that several types of band share.

export const SEED: BandParameter = {
  key: 'seed',
  label: 'Seed',
  description: 'Each number gives other land of the same character.',
  type: 'integer',
  default: 1,
  min: 0,
  max: 2 ** 31 - 1,
};

export const amplitudeOf = (usual: number, description: string): BandParameter => ({
  key: 'amplitude',
  label: 'Amplitude',
  description,
  type: 'length',
  default: usual,
  min: 0,
  max: GREATEST_HEIGHT,
  slider: { min: 0.01, max: 2000, logarithmic: true },
});

export const fraction = (key: string, label: string, usual: number, description: string): BandParameter => ({
  key,
  label,
  description,
  type: 'number',
  default: usual,
  min: 0,
  max: 1,
  slider: { min: 0, max: 1 },
});

export const span = (key: string, label: string, usual: number, description: string): BandParameter => ({
  key,
  label,
  description,
  type: 'length',
  default: usual,
  min: 0.01,
  max: 1_000_000,
  slider: { min: 0.5, max: 1000, logarithmic: true },
});

export const count = (key: string, label: string, usual: number, description: string): BandParameter => ({
  key,
  label,
  description,
  type: 'integer',
  default: usual,
  min: 1,
  max: 24,
  slider: { min: 1, max: 12 },
});

export const angleOf = (description: string): BandParameter => ({
  key: 'angle',
  label: 'Angle',
  description,
  type: 'angle',
  default: 0,
  min: -360,
  max: 360,
  slider: { min: -180, max: 180 },
});

export interface Octaves {
  readonly seed: number;
  readonly amplitude: number;
  readonly frequency: number;
  readonly octaves: number;
  readonly gain: number;
  readonly lacunarity: number;
}

export const octaveParameters = (amplitude: number): BandParameter[] => [
  SEED,
  amplitudeOf(amplitude, 'The height of the first octave, in metres.'),
  {
    key: 'frequency',
    label: 'Frequency',
    description: 'That of the first octave, in radians a metre: 2π over its wavelength.',
    type: 'number',
    default: 0.01,
    min: 0.000001,
    max: 1000,
    slider: { min: 0.0005, max: 10, logarithmic: true },
  },
  count('octaves', 'Octaves', 6, 'How many sizes of feature there are.'),
  { ...fraction('gain', 'Gain', 0.45, "Each octave's amplitude over that of the one before."), max: 4 },
  {
    key: 'lacunarity',
    label: 'Lacunarity',
    description: "Each octave's frequency over that of the one before.",
    type: 'number',
    default: 2,
    min: 1,
    max: 8,
    slider: { min: 1.5, max: 3 },
  },
];
