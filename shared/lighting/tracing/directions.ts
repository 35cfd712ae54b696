const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const sets = new Map<number, Float64Array>();

/** An even number of unit vectors, spread evenly in opposite pairs, so that uniform light has no gradient. */
export function directionsOf(count: number): Float64Array {
  let directions = sets.get(count);
  if (!directions) {
    directions = new Float64Array(3 * count);
    for (let pair = 0; pair < count / 2; pair++) {
      const y = (2 * pair + 1) / count;
      const [radius, angle] = [Math.sqrt(1 - y * y), 0.4 + pair * GOLDEN_ANGLE];
      const [x, z] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      directions.set([x, y, z], 3 * pair);
      directions.set([-x, -y, -z], 3 * (count - 1 - pair));
    }
    sets.set(count, directions);
  }
  return directions;
}
