import {
  add,
  cross,
  dot,
  length,
  normalise,
  perAxis,
  scale,
  subtract,
  type Vec3,
} from '../../math/vector.ts';
import { planeOfEquation, tidyEquation } from '../../solids/plane-equation.ts';
import type { PlaneEquation } from '../../solids/solid.ts';

type Points = readonly [Vec3, Vec3, Vec3];

/** Whole points that are farther than this from the brush would cost a compiler more than they save. */
const FARTHEST_UNITS = 8192;
/** Between points that are not whole, so that rounding them hardly tilts the plane. */
const SPAN_UNITS = 128;
/** The units by which a plane may be moved to pass through whole points. */
const SNAP_UNITS = 1e-7;

/** Three points of a plane near `near`, in a map's order, and whole if the plane passes through any. */
export function pointsOnPlane(equation: PlaneEquation, near: Vec3): Points {
  const isWhole = (plane: PlaneEquation): boolean => plane.slice(0, 3).every(Number.isSafeInteger);
  const tidied = isWhole(equation) ? equation : tidyEquation(equation);
  const [point, first, second] = (isWhole(tidied) && wholeFrame(tidied, near)) || exactFrame(equation, near);
  return dot(cross(second, first), [equation[0], equation[1], equation[2]]) > 0
    ? [point, add(point, first), add(point, second)]
    : [point, add(point, second), add(point, first)];
}

/** A point and two steps along the plane. */
function exactFrame(equation: PlaneEquation, near: Vec3): Points {
  const { normal, offset } = planeOfEquation(equation);
  const first = normalise(cross(normal, Math.abs(normal[2]) > 0.9 ? [1, 0, 0] : [0, 0, 1]));
  const whole = perAxis((axis) => Math.round(near[axis]));
  return [
    add(whole, scale(normal, offset - dot(normal, whole))),
    scale(first, SPAN_UNITS),
    scale(cross(normal, first), SPAN_UNITS),
  ];
}

/** The whole points of a plane are a lattice, which Euclid's algorithm finds and Gauss's makes short. */
function wholeFrame([x, y, z, d]: PlaneEquation, near: Vec3): Points | undefined {
  const normal: Vec3 = [x, y, z];
  const rise = (step: Vec3): number => dot(normal, step);
  const steps: Vec3[] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  for (;;) {
    steps.sort((a, b) => Math.abs(rise(b)) - Math.abs(rise(a)));
    if (rise(steps[1]) === 0) break;
    steps[0] = subtract(steps[0], scale(steps[1], Math.round(rise(steps[0]) / rise(steps[1]))));
    if (!(length(steps[0]) * length(normal) < Number.MAX_SAFE_INTEGER / 4)) return undefined;
  }
  let [, first, second] = steps;
  for (;;) {
    second = subtract(second, scale(first, Math.round(dot(first, second) / dot(first, first))));
    if (dot(second, second) >= dot(first, first)) break;
    [first, second] = [second, first];
  }
  const area = dot(cross(first, second), normal);
  const shortened = (step: Vec3): Vec3 =>
    subtract(
      step,
      add(
        scale(first, Math.round(dot(cross(step, second), normal) / area)),
        scale(second, Math.round(dot(cross(first, step), normal) / area)),
      ),
    );

  const start = perAxis((axis) => Math.round(near[axis]));
  const move = shortened(scale(shortened(steps[0]), Math.round((d - rise(start)) / rise(steps[0]))));
  const point = add(start, move);
  const isOn = Math.abs(rise(point) - d) <= SNAP_UNITS * length(normal);
  return isOn && Math.max(length(move), length(second)) <= FARTHEST_UNITS
    ? [point, first, second]
    : undefined;
}
