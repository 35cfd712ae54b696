import type { Band } from '../../solids/terrain.ts';
import { TURN, type BandType, type Kernel, type Term } from '../band-type.ts';
import { point } from '../point.ts';

export interface Cosine {
  readonly amplitude: number;
  /** Radians a metre. */
  readonly frequency: number;
  /** Along x and z. Its length multiplies the frequency. */
  readonly direction: readonly [number, number];
  readonly phase: number;
}

export interface CosinesBand extends Band {
  readonly terms: readonly Cosine[];
}

type Wave = Readonly<Record<'amplitude' | 'byX' | 'byZ' | 'phase', number>>;

/** @shader */
function wave({ amplitude, byX, byZ, phase }: Wave): void {
  const angle = byX * point.x + byZ * point.z + phase;
  point.height += amplitude * Math.cos(angle);
  if (point.needsGradient) {
    const fall = amplitude * Math.sin(angle);
    point.dx -= fall * byX;
    point.dz -= fall * byZ;
  }
}

const kernel: Kernel<Wave> = { name: 'wave', run: wave };

export function termOfCosine({ amplitude, frequency, direction, phase }: Cosine): Term<Wave> {
  const [byX, byZ] = [frequency * direction[0], frequency * direction[1]];
  const [high, steepness] = [Math.abs(amplitude), Math.hypot(byX, byZ)];
  const values = { amplitude, byX, byZ, phase: phase % TURN };
  return { kernel, values, wavelength: TURN / steepness, low: -high, high, slope: high * steepness };
}

export const cosines: BandType<CosinesBand> = {
  id: 'cosines',
  title: 'Cosines',
  description: 'A sum of waves, each spelled out.',
  parameters: [],
  kernel,
  terms: ({ terms }) => terms.map(termOfCosine),
};
