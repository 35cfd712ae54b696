import type { Band } from '../../solids/terrain.ts';
import { TURN, type BandType } from '../band-type.ts';
import { randomRun } from '../hash.ts';
import { cosines, termOfCosine } from './cosines.ts';
import { count, octaveParameters, type Octaves } from './parameters.ts';

interface FbmBand extends Band, Octaves {
  readonly waves: number;
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export const fbm: BandType<FbmBand> = {
  id: 'fbm',
  title: 'Rolling ground',
  description: 'Octaves of waves from a seed.',
  parameters: [...octaveParameters(10), count('waves', 'Waves', 5, 'How many waves make up an octave.')],
  kernel: cosines.kernel,
  terms: ({ seed, amplitude, frequency, octaves, gain, lacunarity, waves }) =>
    Array.from({ length: octaves }, (_, octave) => {
      const random = randomRun(seed, octave);
      const [firstHeading, firstDetuning] = [random(), random()];
      // Waves of one length or at even angles would weave a lattice, so both are spread over the octave.
      return Array.from({ length: waves }, (__, index) => {
        const heading = Math.PI * (firstHeading + (index + 0.7 * random()) / waves);
        const detuning = waves === 1 ? 0 : ((firstDetuning + index * GOLDEN_RATIO) % 1) - 0.5;
        return termOfCosine({
          amplitude: (amplitude * gain ** octave) / lacunarity ** detuning / Math.sqrt(waves),
          frequency: frequency * lacunarity ** (octave + detuning),
          direction: [Math.cos(heading), Math.sin(heading)],
          phase: TURN * random(),
        });
      });
    }).flat(),
};
