import { clamp } from '../../shared/math/clamp.ts';
import type { Vec3 } from '../../shared/math/vector.ts';
import type { Camera } from '../../shared/view/camera.ts';

/** What the Top, Front and Side views share, so that they stay lined up as the sheets of a drawing do. */
export interface Plan {
  readonly centre: Vec3;
  /** The metres from the bottom of a pane to its top. */
  readonly span: number;
}

export const HOME_CAMERA: Camera = { eye: [7, 6, 10], target: [0, 0.5, 0], fov: 60 };
export const HOME_PLAN: Plan = { centre: [0, 0, 0], span: 16 };

const LEAST_SPAN_METRES = 0.05;
const MOST_SPAN_METRES = 4e6;

// These change every frame, so they stay out of React.
let current = HOME_CAMERA;
let currentPlan = HOME_PLAN;
const listeners = new Set<() => void>();

/** The perspective camera. */
export const camera = (): Camera => current;
export const plan = (): Plan => currentPlan;

export function setCamera(next: Camera): void {
  current = next;
  for (const listener of listeners) listener();
}

export const allowedSpan = (metres: number): number => clamp(metres, LEAST_SPAN_METRES, MOST_SPAN_METRES);

export function setPlan({ centre, span }: Plan): void {
  currentPlan = { centre, span: allowedSpan(span) };
  for (const listener of listeners) listener();
}

/** Tells of a change to the camera or the plan. */
export function onCameraChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
