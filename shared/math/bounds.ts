import { IDENTITY, rotate, unrotate, type Basis } from './rotation.ts';
import { add, AXES, perAxis, scale, type Axis, type Vec3 } from './vector.ts';

/** A box along the axes of its space. */
export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

export interface OrientedBox {
  readonly centre: Vec3;
  readonly basis: Basis;
  readonly halfSize: Vec3;
}

export const centredBounds = (size: Vec3): Bounds => ({ min: scale(size, -0.5), max: scale(size, 0.5) });
export const centreOf = ({ min, max }: Bounds): Vec3 => perAxis((axis) => (min[axis] + max[axis]) / 2);
export const sizeOf = ({ min, max }: Bounds): Vec3 => perAxis((axis) => max[axis] - min[axis]);

export const boundsMeet = (a: Bounds, b: Bounds, gap = 0): boolean =>
  a.min[0] <= b.max[0] + gap &&
  b.min[0] <= a.max[0] + gap &&
  a.min[1] <= b.max[1] + gap &&
  b.min[1] <= a.max[1] + gap &&
  a.min[2] <= b.max[2] + gap &&
  b.min[2] <= a.max[2] + gap;

export const unionOf = (a: Bounds, b: Bounds): Bounds => ({
  min: perAxis((axis) => Math.min(a.min[axis], b.min[axis])),
  max: perAxis((axis) => Math.max(a.max[axis], b.max[axis])),
});

export const boundsOfParts = (parts: readonly { readonly bounds: Bounds }[]): Bounds =>
  parts.map(({ bounds }) => bounds).reduce(unionOf);

/** `positions` holds x, y, z for each of at least one point. */
export function boundsOfPositions(positions: ArrayLike<number>): Bounds {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < positions.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const value = positions[at + axis];
      if (value < min[axis]) min[axis] = value;
      if (value > max[axis]) max[axis] = value;
    }
  }
  return { min, max };
}

export function boundsOfPoints(points: readonly Vec3[]): Bounds {
  const positions: number[] = [];
  for (const point of points) positions.push(point[0], point[1], point[2]);
  return boundsOfPositions(positions);
}

/** Corner `i` is on the positive side of local axis `a` when bit `a` of `i` is set. */
export function cornersOf({ centre, basis, halfSize }: OrientedBox): Vec3[] {
  return Array.from({ length: 8 }, (_, corner) => {
    const local = perAxis((axis) => ((corner >> axis) & 1 ? halfSize[axis] : -halfSize[axis]));
    return add(centre, rotate(basis, local));
  });
}

export const boxOfBounds = (bounds: Bounds): OrientedBox => ({
  centre: centreOf(bounds),
  basis: IDENTITY,
  halfSize: scale(sizeOf(bounds), 0.5),
});

export const cornersOfBounds = (bounds: Bounds): Vec3[] => cornersOf(boxOfBounds(bounds));

/** How far a box reaches from its centre along an axis of its parent space. */
export const reachOf = ({ basis, halfSize }: OrientedBox, axis: Axis): number =>
  Math.abs(basis[0][axis]) * halfSize[0] +
  Math.abs(basis[1][axis]) * halfSize[1] +
  Math.abs(basis[2][axis]) * halfSize[2];

export const boundsOfBox = (box: OrientedBox): Bounds => ({
  min: perAxis((axis) => box.centre[axis] - reachOf(box, axis)),
  max: perAxis((axis) => box.centre[axis] + reachOf(box, axis)),
});

/** Around at least one box. */
export function boundsOfBoxes(boxes: readonly OrientedBox[]): Bounds {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    for (const axis of AXES) {
      const reach = reachOf(box, axis);
      min[axis] = Math.min(min[axis], box.centre[axis] - reach);
      max[axis] = Math.max(max[axis], box.centre[axis] + reach);
    }
  }
  return { min, max };
}

/** The smallest box along `axes` that holds them all. */
export function boxAround(boxes: readonly OrientedBox[], axes: Basis): OrientedBox {
  const local = boxes.map(({ centre, basis: [x, y, z], halfSize }): OrientedBox => ({
    centre: unrotate(axes, centre),
    basis: [unrotate(axes, x), unrotate(axes, y), unrotate(axes, z)],
    halfSize,
  }));
  const { centre, halfSize } = boxOfBounds(boundsOfBoxes(local));
  return { centre: rotate(axes, centre), basis: axes, halfSize };
}

export const boundsTouch = (a: Bounds, b: Bounds): boolean =>
  AXES.every((axis) => a.min[axis] <= b.max[axis] && b.min[axis] <= a.max[axis]);

export const boundsContain = (outer: Bounds, inner: Bounds): boolean =>
  AXES.every((axis) => outer.min[axis] <= inner.min[axis] && inner.max[axis] <= outer.max[axis]);

export function distanceToBounds({ min, max }: Bounds, point: Vec3): number {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++)
    squared += Math.max(0, min[axis] - point[axis], point[axis] - max[axis]) ** 2;
  return Math.sqrt(squared);
}
