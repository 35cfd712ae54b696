/** Floats in an item's key: its centre, and its longest side. */
export const KEY_FLOATS = 4;

/** A range is measured from about this many of its keys, since the split need only be a fair one. */
const SAMPLES = 256;

const least = new Float64Array(KEY_FLOATS);
const greatest = new Float64Array(KEY_FLOATS);

/**
 * Reorders a range of items, with their keys, into two parts that are not empty, and returns where
 * the second starts. Items as long as the range is wide are split off by size: left among small ones,
 * a floor slab would swell every node on its way down.
 */
export function splitItems(items: Int32Array, keys: Float32Array, start: number, end: number): number {
  measure(keys, start, end);
  let field = 0;
  for (let axis = 1; axis < 3; axis++) {
    if (greatest[axis] - least[axis] > greatest[field] - least[field]) field = axis;
  }
  let pivot = (least[field] + greatest[field]) / 2;
  if (greatest[3] > 0.75 * (greatest[field] - least[field]) && least[3] < greatest[3] / 4) {
    field = 3;
    pivot = greatest[3] / 2.5;
  }

  let low = start;
  let high = end - 1;
  for (;;) {
    while (low <= high && keys[low * KEY_FLOATS + field] < pivot) low++;
    while (low < high && keys[high * KEY_FLOATS + field] >= pivot) high--;
    if (low >= high) break;
    swap(items, keys, low++, high--);
  }
  return low > start && low < end ? low : (start + end) >> 1;
}

function measure(keys: Float32Array, start: number, end: number): void {
  const stride = KEY_FLOATS * (1 + Math.floor((end - start) / SAMPLES));
  for (let field = 0; field < KEY_FLOATS; field++) {
    let low = Infinity;
    let high = -Infinity;
    for (let at = start * KEY_FLOATS + field; at < end * KEY_FLOATS; at += stride) {
      low = Math.min(low, keys[at]);
      high = Math.max(high, keys[at]);
    }
    least[field] = low;
    greatest[field] = high;
  }
}

function swap(items: Int32Array, keys: Float32Array, a: number, b: number): void {
  const item = items[a];
  items[a] = items[b];
  items[b] = item;
  for (let field = 0; field < KEY_FLOATS; field++) {
    const key = keys[a * KEY_FLOATS + field];
    keys[a * KEY_FLOATS + field] = keys[b * KEY_FLOATS + field];
    keys[b * KEY_FLOATS + field] = key;
  }
}
