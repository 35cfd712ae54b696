import { isCarved } from '../carving/body.ts';
import { writeTrianglePlane } from '../geometry/cluster-bounds.ts';
import { unitFrameOf } from '../geometry/pack-shape.ts';
import { arraysOf, type Shape } from '../geometry/shape.ts';
import { POSITION_WORD, VERTEX_WORDS, viewsOf } from '../geometry/vertex.ts';
import { perAxis, vectorAt, type Vec3 } from '../math/vector.ts';
import { fillsBox, kindOf } from '../solids/kinds.ts';
import type { Solid } from '../solids/solid.ts';
import { ALL_FACES, faceBit } from './find-buried-faces.ts';

/** Testing each triangle against the eye pays only on small shapes, whose parents have no useful cone. */
const MOST_TRIANGLES_WITH_PLANES = 8192;

/** Short cuts for a shape that is its own box. A set of faces is made of `faceBit`s. */
interface BoxFaces {
  readonly faceOfTriangle: Uint8Array;
  /** The indices that draw each set of faces. */
  readonly indicesByFaces: readonly Uint8Array[];
}

/** A shape whose vertices are in the pool, with what the view pass needs at hand. */
export interface ResidentShape {
  readonly shape: Shape;
  readonly firstVertex: number;
  /** Nothing can be seen through its box. */
  readonly fillsBox: boolean;
  /** Per axis, what turns a placement's half size into its stretch of built metres. */
  readonly stretchPerMetre: Vec3;
  /** The same for errors: 0 along an axis on which parents do not stray. */
  readonly errorStretchPerMetre: Vec3;
  /** The groups that have no parents, where every cut starts. */
  readonly roots: readonly number[];
  /** A unit normal and an offset for each triangle, in unit space. */
  readonly planes: Float32Array | undefined;
  readonly box: BoxFaces | undefined;
  readonly bytes: number;
}

/** `prototype` is the solid that the shape was built from. A model has none. */
export function makeResident(
  shape: Shape,
  firstVertex: number,
  prototype?: Solid,
  mostWithPlanes = MOST_TRIANGLES_WITH_PLANES,
): ResidentShape {
  const errorAxes = prototype && !isCarved(prototype) ? kindOf(prototype).errorAxes : undefined;
  const isFull = prototype !== undefined && fillsBox(prototype);
  const { halfSize } = unitFrameOf(shape.box);
  const planes = shape.triangleFaces.length <= mostWithPlanes ? planesOf(shape) : undefined;
  return {
    shape,
    firstVertex,
    fillsBox: isFull,
    stretchPerMetre: perAxis((axis) => 1 / halfSize[axis]),
    errorStretchPerMetre: perAxis((axis) => (errorAxes?.[axis] ?? 1) / halfSize[axis]),
    roots: [...shape.groups.error.keys()].filter((group) => shape.groups.error[group] === Infinity),
    planes,
    box: planes && isFull && !kindOf(prototype).sheet ? boxFacesOf(shape, planes) : undefined,
    bytes: arraysOf(shape).reduce((sum, array) => sum + array.byteLength, planes?.byteLength ?? 0),
  };
}

function planesOf({ clusters, triangles, vertices }: Shape): Float32Array {
  const { floats } = viewsOf(vertices);
  const planes = new Float32Array((4 * triangles.length) / 3);
  for (let cluster = 0; cluster < clusters.count; cluster++) {
    const corner = (at: number): number =>
      (clusters.page[cluster] + triangles[at]) * VERTEX_WORDS + POSITION_WORD;
    for (let at = clusters.firstTriangle[cluster]; at < clusters.firstTriangle[cluster + 1]; at++) {
      writeTrianglePlane(planes, 4 * at, floats, corner(3 * at), corner(3 * at + 1), corner(3 * at + 2));
    }
  }
  return planes;
}

function boxFacesOf({ triangles, triangleFaces }: Shape, planes: Float32Array): BoxFaces {
  const faceOfTriangle = Uint8Array.from(triangleFaces, (_, triangle) => {
    const normal = vectorAt(planes, 4 * triangle);
    const axis = normal.findIndex((part) => part !== 0);
    return faceBit(axis, normal[axis] > 0);
  });
  const indicesByFaces = Array.from({ length: ALL_FACES + 1 }, (_, faces) =>
    triangles.filter((_index, at) => faces & faceOfTriangle[Math.floor(at / 3)]),
  );
  return { faceOfTriangle, indicesByFaces };
}
