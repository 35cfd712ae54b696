import { clamp } from '../math/clamp.ts';
import { LARGEST_SIZE, SMALLEST_SIZE, type NumberParameter } from './parameter.ts';

export const THICKNESS: NumberParameter = {
  key: 'thickness',
  label: 'Thickness',
  description: 'Of the walls, inward from the box. It stops just short of half the size.',
  type: 'length',
  default: 0.25,
  min: SMALLEST_SIZE,
  max: LARGEST_SIZE,
};

/** As shares of a solid's extent: what 32-bit corners can still tell apart, and what leaves a middle. */
const THINNEST_SHARE = 2 ** -20;
export const THICKEST_SHARE = 0.499;

/** The thickness that each of two opposite walls gets within this extent. */
export const thicknessWithin = (thickness: number, extent: number): number =>
  clamp(thickness, THINNEST_SHARE * extent, THICKEST_SHARE * extent);
