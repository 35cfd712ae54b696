import { HAT_EDGE_METRES } from '../detail/hat-relief.ts';
import { clamp } from '../math/clamp.ts';

const LEAST_DISTANCE_METRES = 0.05;

/** The short edge of a hat. Detail is worth building where it would cover more than a pixel. */
export const featurePixelsAt = (distance: number, focalPixels: number): number =>
  (HAT_EDGE_METRES * focalPixels) / Math.max(distance, LEAST_DISTANCE_METRES);

/** The distance at and beyond which a feature covers no more than one pixel. */
export const gateDistance = (focalPixels: number): number =>
  featurePixelsAt(0, focalPixels) > 1 ? HAT_EDGE_METRES * focalPixels : 0;

/** The heat map runs from this many halvings under one pixel to as many doublings over it. */
export const HEAT_OCTAVES = 4;

/** Feature pixels on the heat map's scale, from 0 to 255. */
export const heatOf = (featurePixels: number): number =>
  Math.round(clamp(0.5 + Math.log2(featurePixels) / (2 * HEAT_OCTAVES), 0, 1) * 255);
