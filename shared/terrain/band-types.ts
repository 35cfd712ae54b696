import type { Band } from '../solids/terrain.ts';
import type { BandType, Term } from './band-type.ts';
import { cosines } from './bands/cosines.ts';
import { craters } from './bands/craters.ts';
import { dunes } from './bands/dunes.ts';
import { fbm } from './bands/fbm.ts';
import { pad } from './bands/pad.ts';
import { ridges } from './bands/ridges.ts';

export const BAND_TYPES: readonly BandType[] = [cosines, fbm, ridges, dunes, craters, pad];

export const bandTypeOf = ({ type }: Band): BandType => BAND_TYPES.find(({ id }) => id === type)!;

export const termsOf = (band: Band): Term[] => bandTypeOf(band).terms(band);
