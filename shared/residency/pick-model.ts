import { BOX_FLOATS, forEachTriangle, THINNEST_HALF_SIZE, type Shape } from '../geometry/shape.ts';
import { BoundsTree, RECORD_FLOATS } from '../math/bounds-tree.ts';
import type { OrientedBox } from '../math/bounds.ts';
import { enterConvex, meetTriangle, type Ray } from '../math/ray.ts';
import { rotate } from '../math/rotation.ts';
import { castRay } from '../math/tree-queries.ts';
import { cross, normalise, perAxis, subtract, ZERO, type Vec3 } from '../math/vector.ts';
import type { SurfaceHit } from '../solids/analytic.ts';
import { pieceOfBounds } from '../solids/box-faces.ts';
import { runNow } from '../work/steps.ts';
import { unitRay } from './unit-space.ts';

const UNIT_BOX = pieceOfBounds({ min: [-1, -1, -1], max: [1, 1, 1] });

/** Over each shape's meshlets, in unit space. Built when a ray first comes near. */
const trees = new WeakMap<Shape, BoundsTree>();

/** Where a ray first meets a placed model's full-detail triangles, or its box if it has no shape. */
export function raycastModel(shape: Shape | undefined, box: OrientedBox, ray: Ray): SurfaceHit | undefined {
  const local = unitRay(box, ray);
  const hit = shape ? meetShape(shape, local) : meetUnitBox(local);
  if (!hit) return undefined;
  const normal = perAxis((axis) => hit.normal[axis] / Math.max(box.halfSize[axis], THINNEST_HALF_SIZE));
  return { ...hit, normal: normalise(rotate(box.basis, normal)) };
}

function meetUnitBox(ray: Ray): SurfaceHit | undefined {
  const entry = enterConvex(ray, UNIT_BOX);
  return entry && { distance: entry.distance, normal: entry.side.normal, face: entry.side.face };
}

function meetShape(shape: Shape, ray: Ray): SurfaceHit | undefined {
  let nearest: SurfaceHit = { distance: Infinity, normal: ZERO, face: '' };
  const meet = (a: Vec3, b: Vec3, c: Vec3, face: string): void => {
    const distance = meetTriangle(ray, a, b, c);
    if (distance < nearest.distance)
      nearest = { distance, normal: cross(subtract(b, a), subtract(c, a)), face };
  };
  castRay(treeOf(shape), ray, (meshlet) => {
    forEachTriangle(shape, meshlet, (a, b, c, triangle) => {
      const { name, twoSided } = shape.faces[shape.triangleFaces[triangle]];
      meet(a, b, c, name);
      if (twoSided) meet(a, c, b, name);
    });
    return nearest.distance;
  });
  return nearest.distance < Infinity ? nearest : undefined;
}

function treeOf(shape: Shape): BoundsTree {
  let tree = trees.get(shape);
  if (tree) return tree;
  tree = new BoundsTree();
  tree.reserveItems(shape.meshletCount);
  const meshlets = new Int32Array(shape.meshletCount);
  for (let meshlet = 0; meshlet < meshlets.length; meshlet++) {
    meshlets[meshlet] = meshlet;
    const box = shape.clusters.boxes.subarray(meshlet * BOX_FLOATS, (meshlet + 1) * BOX_FLOATS);
    tree.items.set(box, meshlet * RECORD_FLOATS);
  }
  runNow(tree.build(meshlets));
  trees.set(shape, tree);
  return tree;
}
