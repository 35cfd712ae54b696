import { faceBit } from '../residency/find-buried-faces.ts';
import { CENTRE_REMAINDER_WORD, PLACEMENT_WORDS } from '../residency/placements.ts';

/**
 * An oriented box with the eye as the origin: its centre, three half axes, and its radius. Tree
 * nodes, solids and clusters are all loaded into one of these, so each test is written once.
 */
export type EyeBox = Float64Array;
export const HALF_AXES = 3;
export const RADIUS = 12;

export const newEyeBox = (): EyeBox => new Float64Array(13);

export function loadSolid(box: EyeBox, placements: Float32Array, slot: number, eye: Float64Array): void {
  const at = slot * PLACEMENT_WORDS;
  let squaredRadius = 0;
  for (let axis = 0; axis < 3; axis++) {
    const texel = at + 4 * axis;
    const x = (box[HALF_AXES + 3 * axis] = placements[texel]);
    const y = (box[HALF_AXES + 3 * axis + 1] = placements[texel + 1]);
    const z = (box[HALF_AXES + 3 * axis + 2] = placements[texel + 2]);
    squaredRadius += x * x + y * y + z * z;
    box[axis] = placements[texel + 3] - eye[axis] + placements[at + CENTRE_REMAINDER_WORD + axis];
  }
  box[RADIUS] = Math.sqrt(squaredRadius);
}

/** Loads a box along the world's axes. `box` must never have held any other sort. */
export function loadBounds(box: EyeBox, bounds: Float32Array, at: number, eye: Float64Array): void {
  let squaredRadius = 0;
  for (let axis = 0; axis < 3; axis++) {
    const half = (bounds[at + 3 + axis] - bounds[at + axis]) / 2;
    box[axis] = bounds[at + axis] + half - eye[axis];
    box[HALF_AXES + 4 * axis] = half;
    squaredRadius += half * half;
  }
  box[RADIUS] = Math.sqrt(squaredRadius);
}

/** Loads a box given in the unit space of `whole`. */
export function loadPart(box: EyeBox, whole: EyeBox, bounds: Float32Array, at: number): void {
  box[0] = whole[0];
  box[1] = whole[1];
  box[2] = whole[2];
  let squaredRadius = 0;
  for (let axis = 0; axis < 3; axis++) {
    const half = (bounds[at + 3 + axis] - bounds[at + axis]) / 2;
    const middle = bounds[at + axis] + half;
    for (let row = 0; row < 3; row++) {
      const component = whole[HALF_AXES + 3 * axis + row];
      box[row] += component * middle;
      box[HALF_AXES + 3 * axis + row] = component * half;
      squaredRadius += component * half * component * half;
    }
  }
  box[RADIUS] = Math.sqrt(squaredRadius);
}

/** How far the box reaches from its centre along a direction, times that direction's length. */
export const reachAlong = (box: EyeBox, x: number, y: number, z: number): number =>
  Math.abs(box[3] * x + box[4] * y + box[5] * z) +
  Math.abs(box[6] * x + box[7] * y + box[8] * z) +
  Math.abs(box[9] * x + box[10] * y + box[11] * z);

export const centreDistance = (box: EyeBox): number =>
  Math.sqrt(box[0] * box[0] + box[1] * box[1] + box[2] * box[2]);

export function halfSizeAlong(box: EyeBox, axis: number): number {
  const at = HALF_AXES + 3 * axis;
  return Math.sqrt(box[at] * box[at] + box[at + 1] * box[at + 1] + box[at + 2] * box[at + 2]);
}

/** One coordinate of the eye in the box's unit space, where the box runs from −1 to 1. */
export function unitEyeAlong(box: EyeBox, axis: number): number {
  const x = box[HALF_AXES + 3 * axis];
  const y = box[HALF_AXES + 3 * axis + 1];
  const z = box[HALF_AXES + 3 * axis + 2];
  return -(box[0] * x + box[1] * y + box[2] * z) / (x * x + y * y + z * z);
}

/** The set of the box's faces that are turned toward the eye. */
export function facesToward(box: EyeBox): number {
  let faces = 0;
  for (let axis = 0; axis < 3; axis++) {
    const x = box[HALF_AXES + 3 * axis];
    const y = box[HALF_AXES + 3 * axis + 1];
    const z = box[HALF_AXES + 3 * axis + 2];
    const away = box[0] * x + box[1] * y + box[2] * z;
    faces |= Number(Math.abs(away) > x * x + y * y + z * z) * faceBit(axis, away < 0);
  }
  return faces;
}
