import { boundsOfPositions, sizeOf } from '../math/bounds.ts';
import type { Surface } from '../solids/surface.ts';

const AXIS_BITS = 10;
const DIGIT_BITS = 10;

/** Each number with two zeros after each of its bits. */
const SPREAD = Uint32Array.from({ length: 1 << AXIS_BITS }, (_, value) =>
  Number.parseInt([...value.toString(2)].join('00'), 2),
);

/** A stable counting sort of `items` by `keys[item]`, each of which is below `keyCount`. */
export function sortByKey(items: Uint32Array, keys: Uint32Array, keyCount: number): Uint32Array {
  const next = new Uint32Array(keyCount + 1);
  for (let item = 0; item < items.length; item++) next[keys[item] + 1]++;
  for (let key = 0; key < keyCount; key++) next[key + 1] += next[key];
  const sorted = new Uint32Array(items.length);
  for (let at = 0; at < items.length; at++) sorted[next[keys[items[at]]]++] = items[at];
  return sorted;
}

export function countTo(count: number): Uint32Array {
  const numbers = new Uint32Array(count);
  for (let at = 0; at < count; at++) numbers[at] = at;
  return numbers;
}

/** The points' numbers in their order along a Morton curve, on which neighbours mostly stay together. */
export function orderAlongCurve(points: Float32Array): Uint32Array {
  const bounds = boundsOfPositions(points);
  const stepsPerMetre = (SPREAD.length - 1) / (Math.max(...sizeOf(bounds)) || 1);
  const codes = new Uint32Array(points.length / 3);
  for (let point = 0; point < codes.length; point++) {
    for (let axis = 0; axis < 3; axis++) {
      codes[point] |=
        SPREAD[Math.floor((points[3 * point + axis] - bounds.min[axis]) * stepsPerMetre)] << axis;
    }
  }
  let order = countTo(codes.length);
  const digits = new Uint32Array(codes.length);
  for (let shift = 0; shift < 3 * AXIS_BITS; shift += DIGIT_BITS) {
    for (let at = 0; at < codes.length; at++) digits[at] = (codes[at] >> shift) & ((1 << DIGIT_BITS) - 1);
    order = sortByKey(order, digits, 1 << DIGIT_BITS);
  }
  return order;
}

/** The same triangles, by face and then by place, so that any run of them is compact and of few colours. */
export function inCompactOrder(surface: Surface): Surface {
  const { positions, indices, triangleFaces, faces } = surface;
  const centres = new Float32Array(indices.length);
  for (let at = 0; at < indices.length; at += 3) {
    const a = 3 * indices[at];
    const b = 3 * indices[at + 1];
    const c = 3 * indices[at + 2];
    for (let axis = 0; axis < 3; axis++) {
      centres[at + axis] = positions[a + axis] + positions[b + axis] + positions[c + axis];
    }
  }
  const order = sortByKey(orderAlongCurve(centres), new Uint32Array(triangleFaces), faces.length);
  const ordered = { indices: new Uint32Array(indices.length), triangleFaces: new Uint16Array(order.length) };
  for (let at = 0; at < order.length; at++) {
    for (let corner = 0; corner < 3; corner++)
      ordered.indices[3 * at + corner] = indices[3 * order[at] + corner];
    ordered.triangleFaces[at] = triangleFaces[order[at]];
  }
  return { ...surface, ...ordered };
}
