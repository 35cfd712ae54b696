/** Why a meshlet does or does not get Einstein detail. It gets the first of these that applies. */
export const REASONS = [
  'offScreen',
  'occluded',
  'replaced',
  'incompatible',
  'belowThreshold',
  'backFacing',
  'budget',
  'selected',
] as const;

export type Reason = (typeof REASONS)[number];

// Tables and the shader hold a reason as its place in the list.
export const OFF_SCREEN = REASONS.indexOf('offScreen');
export const OCCLUDED = REASONS.indexOf('occluded');
export const REPLACED = REASONS.indexOf('replaced');
export const INCOMPATIBLE = REASONS.indexOf('incompatible');
export const BELOW_THRESHOLD = REASONS.indexOf('belowThreshold');
export const BACK_FACING = REASONS.indexOf('backFacing');
export const BUDGET = REASONS.indexOf('budget');
export const SELECTED = REASONS.indexOf('selected');
/** No reason has applied yet. */
export const UNDECIDED = -1;
