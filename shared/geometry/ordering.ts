export function countTo(count: number): Uint32Array {
  const numbers = new Uint32Array(count);
  for (let at = 0; at < count; at++) numbers[at] = at;
  return numbers;
}

/** A stable counting sort of all items by `keys[item]`, each of which is below `keyCount`. */
export function sortByKey(
  items: Uint32Array,
  keys: Uint32Array | Uint16Array,
  keyCount: number,
): Uint32Array {
  const next = new Uint32Array(keyCount + 1);
  for (let item = 0; item < items.length; item++) next[keys[item] + 1]++;
  for (let key = 0; key < keyCount; key++) next[key + 1] += next[key];
  const sorted = new Uint32Array(items.length);
  for (let at = 0; at < items.length; at++) sorted[next[keys[items[at]]]++] = items[at];
  return sorted;
}

/** The widest axis is judged from about this many points. */
const SAMPLES = 64;

/**
 * Reorders the numbers of points by halving them across their widest axis, down to `fewest` of them. Each
 * `run` of them, counted from the first, then fills a compact box.
 */
export function orderByPlace(items: Uint32Array, points: Float32Array, run: number, fewest: number): void {
  if (items.length <= fewest) return;
  const runs = Math.ceil(items.length / run);
  const half = runs > 1 ? run * (runs >> 1) : items.length >> 1;
  partitionAt(half, items, points, widestAxis(items, points));
  orderByPlace(items.subarray(0, half), points, run, fewest);
  orderByPlace(items.subarray(half), points, run, fewest);
}

function widestAxis(items: Uint32Array, points: Float32Array): number {
  const stride = Math.ceil(items.length / SAMPLES);
  let widest = 0;
  let widestExtent = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let at = 0; at < items.length; at += stride) {
      const value = points[3 * items[at] + axis];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (high - low <= widestExtent) continue;
    widest = axis;
    widestExtent = high - low;
  }
  return widest;
}

/** Hoare's selection: afterwards no item before `place` lies farther along the axis than one from there on. */
function partitionAt(place: number, items: Uint32Array, points: Float32Array, axis: number): void {
  for (let first = 0, last = items.length - 1; first < last;) {
    const pivot = points[3 * items[(first + last) >>> 1] + axis];
    let low = first;
    let high = last;
    while (low <= high) {
      while (points[3 * items[low] + axis] < pivot) low++;
      while (points[3 * items[high] + axis] > pivot) high--;
      if (low > high) break;
      const item = items[low];
      items[low++] = items[high];
      items[high--] = item;
    }
    if (high < place) first = low;
    if (place < low) last = high;
  }
}
