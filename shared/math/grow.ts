type NumberArray = Int32Array | Uint32Array | Float32Array | Float64Array;

/** The array itself if it is long enough, or else a copy with room to spare. */
export function grown<Values extends NumberArray>(values: Values, length: number): Values {
  if (length <= values.length) return values;
  const create = values.constructor as new (length: number) => Values;
  const larger = new create(Math.max(length + (length >> 4), Math.ceil(values.length * 1.5)));
  larger.set(values);
  return larger;
}
