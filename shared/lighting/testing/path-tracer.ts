import type { Bounds } from '../../math/bounds.ts';
import type { Vec3 } from '../../math/vector.ts';

/** Brute force among boxes of one grey under a sky of 1. It shares no code with the field. */
export function pathTracer(boxes: readonly Bounds[], albedo: number) {
  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const onSphere = (u: number, v: number): number[] => {
    const radius = 2 * Math.sqrt(u * (1 - u));
    return [radius * Math.cos(2 * Math.PI * v), 1 - 2 * u, radius * Math.sin(2 * Math.PI * v)];
  };

  function radiance(start: Vec3, way: number[]): number {
    const at = [...start];
    for (let weight = 1; weight > 0.002; weight *= albedo) {
      let [nearest, hitAxis] = [Infinity, -1];
      for (const { min, max } of boxes) {
        let [enter, leave, entered] = [0, nearest, -1];
        for (let axis = 0; axis < 3; axis++) {
          const near = ((way[axis] > 0 ? min : max)[axis] - at[axis]) / way[axis];
          leave = Math.min(leave, ((way[axis] > 0 ? max : min)[axis] - at[axis]) / way[axis]);
          if (near <= enter) continue;
          enter = near;
          entered = axis;
        }
        if (entered >= 0 && enter < leave) [nearest, hitAxis] = [enter, entered];
      }
      if (hitAxis < 0) return weight;
      const outward = -Math.sign(way[hitAxis]);
      for (let axis = 0; axis < 3; axis++) at[axis] += nearest * way[axis];
      at[hitAxis] += 1e-7 * outward;
      // A point of the unit sphere that rests on the surface is a direction weighed by the cosine.
      way = onSphere(random(), random());
      way[hitAxis] += outward;
    }
    return 0;
  }

  /** The radiance at a point projected to L1, as the reading for any normal. */
  return (point: Vec3, strata: number): ((normal: Vec3) => number) => {
    const sums = [0, 0, 0, 0];
    for (let ray = 0; ray < strata ** 2; ray++) {
      const way = onSphere(
        ((ray % strata) + random()) / strata,
        (Math.floor(ray / strata) + random()) / strata,
      );
      const value = radiance(point, way) / strata ** 2;
      [2 * way[0], 2 * way[1], 2 * way[2], 1].forEach((basis, at) => (sums[at] += basis * value));
    }
    return ([x, y, z]) => Math.max(sums[0] * x + sums[1] * y + sums[2] * z + sums[3], 0);
  };
}
