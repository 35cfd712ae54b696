import { MOST_MESHLET_TRIANGLES } from './meshlets.ts';
import { BOX_FLOATS, CONE_FLOATS, type ClusterTable } from './shape.ts';
import { POSITION_WORD, VERTEX_WORDS } from './vertex.ts';

/** Past this spread of normals a cone's apex runs far away and it would reject almost nothing. */
const WIDEST_CONE_COSINE = 0.1;
/** A cutoff that no eye can reach. */
const NEVER = 2;

/** Each triangle's unit normal and offset. */
const planes = new Float64Array(4 * MOST_MESHLET_TRIANGLES);

/** Fills in a cluster's box and normal cone from its packed triangles. */
export function boundCluster(
  clusters: ClusterTable,
  cluster: number,
  triangles: Uint8Array,
  floats: Float32Array,
): void {
  const first = clusters.firstTriangle[cluster];
  const end = clusters.firstTriangle[cluster + 1];
  const page = clusters.page[cluster] * VERTEX_WORDS + POSITION_WORD;
  const box = clusters.boxes.subarray(cluster * BOX_FLOATS, (cluster + 1) * BOX_FLOATS);
  box.fill(Infinity, 0, 3).fill(-Infinity, 3);
  let planeCount = 0;
  for (let triangle = first; triangle < end; triangle++) {
    const a = page + triangles[3 * triangle] * VERTEX_WORDS;
    const b = page + triangles[3 * triangle + 1] * VERTEX_WORDS;
    const c = page + triangles[3 * triangle + 2] * VERTEX_WORDS;
    for (let axis = 0; axis < 3; axis++) {
      box[axis] = Math.min(box[axis], floats[a + axis], floats[b + axis], floats[c + axis]);
      box[3 + axis] = Math.max(box[3 + axis], floats[a + axis], floats[b + axis], floats[c + axis]);
    }
    if (writeTrianglePlane(planes, 4 * planeCount, floats, a, b, c)) planeCount++;
  }
  writeCone(clusters.cones, cluster * CONE_FLOATS, box, planeCount);
}

/** For a cluster that no eye finds turned away. */
export function clearCone({ cones }: ClusterTable, cluster: number): void {
  cones[cluster * CONE_FLOATS + 6] = NEVER;
}

/** Writes the unit normal and offset of the triangle whose corners start at `a`, `b` and `c`. False if it has no area. */
export function writeTrianglePlane(
  target: Float64Array | Float32Array,
  at: number,
  floats: Float32Array,
  a: number,
  b: number,
  c: number,
): boolean {
  const ux = floats[b] - floats[a];
  const uy = floats[b + 1] - floats[a + 1];
  const uz = floats[b + 2] - floats[a + 2];
  const vx = floats[c] - floats[a];
  const vy = floats[c + 1] - floats[a + 1];
  const vz = floats[c + 2] - floats[a + 2];
  const x = uy * vz - uz * vy;
  const y = uz * vx - ux * vz;
  const z = ux * vy - uy * vx;
  const length = Math.sqrt(x * x + y * y + z * z);
  if (length === 0) return false;
  target[at] = x / length;
  target[at + 1] = y / length;
  target[at + 2] = z / length;
  target[at + 3] = (x * floats[a] + y * floats[a + 1] + z * floats[a + 2]) / length;
  return true;
}

function writeCone(cones: Float32Array, at: number, box: Float32Array, planeCount: number): void {
  let x = 0;
  let y = 0;
  let z = 0;
  for (let plane = 0; plane < 4 * planeCount; plane += 4) {
    x += planes[plane];
    y += planes[plane + 1];
    z += planes[plane + 2];
  }
  const length = Math.sqrt(x * x + y * y + z * z);
  cones[at + 6] = NEVER;
  if (length === 0) return;
  x /= length;
  y /= length;
  z /= length;

  // The apex is the first point, going back along the axis from the centre, that is under every plane.
  const centreX = (box[0] + box[3]) / 2;
  const centreY = (box[1] + box[4]) / 2;
  const centreZ = (box[2] + box[5]) / 2;
  let leastCosine = 1;
  let retreat = -Infinity;
  for (let plane = 0; plane < 4 * planeCount; plane += 4) {
    const cosine = planes[plane] * x + planes[plane + 1] * y + planes[plane + 2] * z;
    if (cosine < WIDEST_CONE_COSINE) return;
    const height =
      planes[plane] * centreX + planes[plane + 1] * centreY + planes[plane + 2] * centreZ - planes[plane + 3];
    leastCosine = Math.min(leastCosine, cosine);
    retreat = Math.max(retreat, height / cosine);
  }
  const apex = [centreX - x * retreat, centreY - y * retreat, centreZ - z * retreat];
  cones.set([apex[0], apex[1], apex[2], x, y, z, Math.sqrt(1 - leastCosine * leastCosine)], at);
}
