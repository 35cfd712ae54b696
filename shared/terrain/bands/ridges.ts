import type { Band } from '../../solids/terrain.ts';
import { TURN, type BandType, type Kernel, type Term } from '../band-type.ts';
import { randomRun, seedFrom } from '../hash.ts';
import { noise, NOISE_SLOPE, NOISE_WAVELENGTH } from '../noise.ts';
import { point } from '../point.ts';
import { fraction, octaveParameters, type Octaves } from './parameters.ts';

interface RidgesBand extends Band, Octaves {
  readonly sharpness: number;
  readonly scarps: number;
  readonly valleys: number;
}

type Ridge = Readonly<
  Record<
    'amplitude' | 'byX' | 'byZ' | 'shift' | 'seed' | 'round' | 'scarps' | 'carry' | 'warp' | 'jag',
    number
  >
>;

/**
 * @shader One octave: a crest, or a step, wherever the noise is zero. The octave before bends its
 * lattice, and by `carry` smooths it away where that one was low.
 */
function ridge({ amplitude, byX, byZ, shift, seed, round, scarps, carry, warp, jag }: Ridge): void {
  point.u = byX * point.x + byZ * point.z + shift + warp * point.bend;
  point.v = byX * point.z - byZ * point.x - shift * 0.37;
  noise(seed);
  let value = (1 - jag) * point.noise;
  let valueDu = (1 - jag) * point.noiseDu;
  let valueDv = (1 - jag) * point.noiseDv;
  if (jag > 0) {
    // A finer noise makes the line of the crest zigzag, and throws off spurs.
    point.u = point.u * 2.9 + 0.4;
    point.v *= 2.9;
    noise(seed + 1);
    value += jag * point.noise;
    valueDu += jag * 2.9 * point.noiseDu;
    valueDv += jag * 2.9 * point.noiseDv;
  }
  const folded = Math.sqrt(value * value + round * round);
  const reach = Math.sqrt(1 + round * round);
  const peak = (reach - folded) / (reach - round);
  const shape = (1 - scarps) * peak * peak + scarps * (0.5 + (0.5 * value) / folded);
  const weight = 1 - carry + carry * point.crest;
  if (point.needsGradient) {
    const valueDx = valueDu * (byX + warp * point.bendDx) - valueDv * byZ;
    const valueDz = valueDu * (byZ + warp * point.bendDz) + valueDv * byX;
    const peakRate = (-2 * peak * value) / (folded * (reach - round));
    const stepRate = (0.5 * round * round) / (folded * folded * folded);
    const rate = weight * ((1 - scarps) * peakRate + scarps * stepRate);
    point.crestDx = rate * valueDx + shape * carry * point.crestDx;
    point.crestDz = rate * valueDz + shape * carry * point.crestDz;
    point.bendDx = valueDx;
    point.bendDz = valueDz;
    point.dx += amplitude * point.crestDx;
    point.dz += amplitude * point.crestDz;
  }
  point.bend = value;
  point.crest = weight * shape;
  point.height += amplitude * (point.crest - 0.3);
}

const kernel: Kernel<Ridge> = { name: 'ridge', run: ridge };
const [WARP, JAG, JAGGED_OCTAVES] = [0.04, 0.2, 4];

/** The most that an octave's shape changes for a change of 1 in the noise. */
function steepestShape(round: number, scarps: number): number {
  const reach = Math.hypot(1, round);
  // The rate of the squared peak is greatest where the folded noise is this.
  const folded = Math.cbrt(reach * round * round);
  const peakRate = (2 * (reach - folded) * Math.sqrt(1 - (round / folded) ** 2)) / (reach - round) ** 2;
  return (1 - scarps) * peakRate + (scarps * 0.5) / round;
}

export const ridges: BandType<RidgesBand> = {
  id: 'ridges',
  title: 'Ridges',
  description: 'Crests and scarps.',
  parameters: [
    ...octaveParameters(60),
    fraction('sharpness', 'Sharpness', 0.7, 'From rounded backs at 0 to knife edges at 1.'),
    fraction('scarps', 'Scarps', 0, 'From crests at 0 to steps between terraces at 1.'),
    fraction('valleys', 'Smooth valleys', 0.7, 'How far the finer octaves keep to high ground.'),
  ],
  kernel,
  terms({ seed, amplitude, frequency, octaves, gain, lacunarity, sharpness, scarps, valleys }) {
    const round = 0.02 ** sharpness;
    let [noiseSlope, crestSlope] = [0, 0];
    return Array.from({ length: octaves }, (_, octave): Term<Ridge> => {
      const random = randomRun(seed, octave);
      const wavelength = TURN / (frequency * lacunarity ** octave);
      // The noise is zero twice in each of its own waves.
      const scale = NOISE_WAVELENGTH / (2 * wavelength);
      const heading = TURN * random();
      const [carry, warp] = octave === 0 ? [0, 0] : [valleys, WARP];
      const height = amplitude * gain ** octave;
      const jag = octave < JAGGED_OCTAVES ? JAG * sharpness : 0;
      noiseSlope = NOISE_SLOPE * (1 + 1.9 * jag) * (scale + warp * noiseSlope);
      crestSlope = steepestShape(round, scarps) * noiseSlope + carry * crestSlope;
      const values = {
        amplitude: height,
        byX: scale * Math.cos(heading),
        byZ: scale * Math.sin(heading),
        shift: 8 * random(),
        seed: seedFrom(random),
        round,
        scarps,
        carry,
        warp,
        jag,
      };
      return {
        kernel,
        values,
        wavelength,
        low: -0.3 * height,
        high: 0.7 * height,
        slope: height * crestSlope,
      };
    });
  },
};
