import { planeThrough } from '../math/plane.ts';
import type { Vec3 } from '../math/vector.ts';
import {
  edgeCoordinatesOf,
  SurfaceBuilder,
  type EdgeCoordinates,
  type Polygon,
  type Surface,
} from './surface.ts';

/** One of the polygons that make up a face. It has at most four corners, unless it is the whole face. */
export interface Panel extends Polygon {
  /** One for each corner, where the face is shaded as a curve. */
  readonly normals?: readonly Vec3[];
  /** It is outlined even where it meets its own face. */
  readonly isFacet?: boolean;
}

/** The surface of panels that meet corner to corner, with lines only where two faces meet. */
export function joinedSurface(faces: readonly string[], panels: readonly Panel[]): Surface {
  const keys = panels.map(({ corners }) => corners.map(String));
  const faceByEdge = new Map<string, string>();
  keys.forEach((corners, panel) =>
    corners.forEach((from, at) => {
      faceByEdge.set(`${from} ${corners[(at + 1) % corners.length]}`, panels[panel].face);
    }),
  );

  const builder = new SurfaceBuilder(faces);
  panels.forEach(({ face, corners, normals, isFacet }, panel) => {
    if (isFacet || corners.length > 4) return builder.polygon({ face, corners });
    const isSeam = keys[panel].map(
      (from, at, all) => faceByEdge.get(`${all[(at + 1) % all.length]} ${from}`) === face,
    );
    // Between two seams, a coordinate marks just the corner, which the hats' relief must touch.
    const outline = (edges: EdgeCoordinates): EdgeCoordinates => {
      const [a, b, c, d] = edges.map((value, edge) => {
        if (!isSeam[edge]) return value;
        const before = (edge + corners.length - 1) % corners.length;
        return isSeam[before] ? (value + edges[before]) / 2 : 1;
      });
      return [a, b, c, d];
    };
    const { normal } = planeThrough(corners[0], corners[1], corners[2]);
    const edges = edgeCoordinatesOf(corners, normal);
    builder.fan(
      face,
      corners.map((corner, at) => builder.vertex(corner, normals?.[at] ?? normal, outline(edges[at]))),
    );
  });
  return builder.finish();
}
