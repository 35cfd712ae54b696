import { snapTo } from '../../shared/level/edits/tidy.ts';
import { AXES, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { useToolSettings } from '../editor/tool-settings.ts';

/** With snapping off, a drag still goes by steps, too small to see, so that its numbers stay short. */
const FREE_STEP_METRES = 0.01;
const FREE_STEP_DEGREES = 0.1;

export function stepMetres(): number {
  const { snap, gridMetres } = useToolSettings.getState();
  return snap ? gridMetres : FREE_STEP_METRES;
}

export const snapLength = (metres: number): number => snapTo(metres, stepMetres());

export function snapAngle(degrees: number): number {
  const { snap, angleDegrees } = useToolSettings.getState();
  return snapTo(degrees, snap ? angleDegrees : FREE_STEP_DEGREES);
}

export const longestAxis = (vector: Vec3): Axis =>
  AXES.reduce((best, axis) => (Math.abs(vector[axis]) > Math.abs(vector[best]) ? axis : best));
