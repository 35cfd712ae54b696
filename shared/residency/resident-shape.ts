import { writeTrianglePlane } from '../geometry/cluster-bounds.ts';
import { unitFrameOf } from '../geometry/pack-shape.ts';
import { arraysOf, fullTriangleCount, type Shape } from '../geometry/shape.ts';
import { POSITION_WORD, VERTEX_WORDS, viewsOf } from '../geometry/vertex.ts';
import { perAxis, type Vec3 } from '../math/vector.ts';
import type { Kind } from '../solids/kind.ts';

/** Testing each triangle against the eye pays only on small shapes, whose parents have no useful cone. */
const MOST_TRIANGLES_WITH_PLANES = 8192;
/** The eye is under, within or over a box on each of three axes. */
const BOX_REGIONS = 27;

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
  /** For a shape that is its own box: the indices of the faces turned toward an eye in each `boxRegion`. */
  readonly indicesByRegion: readonly Uint8Array[] | undefined;
  readonly bytes: number;
}

export const boxRegionStep = (unitCoordinate: number): number =>
  unitCoordinate > 1 ? 2 : unitCoordinate < -1 ? 0 : 1;

export function makeResident(shape: Shape, firstVertex: number, kind: Kind): ResidentShape {
  const { halfSize } = unitFrameOf(shape.box);
  const planes = shape.triangleFaces.length <= MOST_TRIANGLES_WITH_PLANES ? planesOf(shape) : undefined;
  return {
    shape,
    firstVertex,
    fillsBox: kind.fillsBox === true,
    stretchPerMetre: perAxis((axis) => 1 / halfSize[axis]),
    errorStretchPerMetre: perAxis((axis) => (kind.errorAxes?.[axis] ?? 1) / halfSize[axis]),
    roots: [...shape.groups.error.keys()].filter((group) => shape.groups.error[group] === Infinity),
    planes,
    indicesByRegion: planes && kind.fillsBox && !kind.sheet ? indicesByRegionOf(shape, planes) : undefined,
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

function indicesByRegionOf(shape: Shape, planes: Float32Array): Uint8Array[] {
  return Array.from({ length: BOX_REGIONS }, (_, region) => {
    const eye = perAxis((axis) => 2 * ((Math.floor(region / 3 ** axis) % 3) - 1));
    return shape.triangles.subarray(0, 3 * fullTriangleCount(shape)).filter((_index, at) => {
      const plane = 4 * Math.floor(at / 3);
      return (
        planes[plane] * eye[0] + planes[plane + 1] * eye[1] + planes[plane + 2] * eye[2] > planes[plane + 3]
      );
    });
  });
}
