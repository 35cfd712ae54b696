import { cross, normalise, subtract, vectorAt } from '../../math/vector.ts';
import type { Surface } from '../../solids/surface.ts';

/** A closed, bumpy ring of `2 × around × across` triangles, about 2.8 m wide, standing upright. */
export function bumpyRing(around: number, across: number): Surface {
  const positions = new Float32Array(3 * around * across);
  const normals = new Float32Array(positions.length);
  const indices = new Uint32Array(6 * around * across);
  const pointAt = (u: number, v: number) => {
    const tube = 0.35 + 0.03 * Math.sin(9 * u) * Math.sin(5 * v) + 0.006 * Math.sin(47 * u + 23 * v);
    const reach = 1 + tube * Math.cos(v);
    return [reach * Math.cos(u), reach * Math.sin(u), tube * Math.sin(v)] as const;
  };
  const vertexAt = (i: number, j: number) => (i % around) * across + (j % across);
  for (let i = 0; i < around; i++) {
    for (let j = 0; j < across; j++) {
      const [u, v] = [(2 * Math.PI * i) / around, (2 * Math.PI * j) / across];
      const point = pointAt(u, v);
      const normal = cross(subtract(pointAt(u + 1e-5, v), point), subtract(pointAt(u, v + 1e-5), point));
      const [a, b, c, d] = [vertexAt(i, j), vertexAt(i + 1, j), vertexAt(i + 1, j + 1), vertexAt(i, j + 1)];
      positions.set(point, 3 * a);
      normals.set(normalise(normal), 3 * a);
      indices.set([a, b, c, a, c, d], 6 * a);
    }
  }
  return {
    positions,
    normals,
    indices,
    triangleFaces: new Uint16Array(indices.length / 3),
    faces: [{ name: 'ring' }],
  };
}

/** Every triangle with flat-shaded vertices of its own, in a scrambled order, and coloured by its first corner. */
export function soupOf(
  surface: Surface,
  faceAt: (x: number, y: number, triangle: number) => number = () => 0,
): Surface {
  const count = surface.triangleFaces.length;
  const positions = new Float32Array(9 * count);
  const normals = new Float32Array(9 * count);
  const triangleFaces = new Uint16Array(count);
  for (let at = 0; at < count; at++) {
    // The factor is a prime that divides no count in use, so every triangle comes once.
    const from = 3 * ((at * 104_729) % count);
    const [a, b, c] = [0, 1, 2].map((corner) =>
      vectorAt(surface.positions, 3 * surface.indices[from + corner]),
    );
    const normal = normalise(cross(subtract(b, a), subtract(c, a)));
    positions.set([...a, ...b, ...c], 9 * at);
    normals.set([...normal, ...normal, ...normal], 9 * at);
    triangleFaces[at] = faceAt(a[0], a[1], at);
  }
  const faces = Array.from({ length: 8 }, (_, face) => ({ name: `face ${face}`, colour: 0x112233 * face }));
  return { positions, normals, indices: new Uint32Array(3 * count).map((_, at) => at), triangleFaces, faces };
}

/** `side³` copies that do not touch. */
export function heapOf({ positions, normals, indices, faces }: Surface, side: number): Surface {
  const copies = side ** 3;
  const copyOf = (at: number, values: ArrayLike<number>) => Math.floor(at / values.length);
  return {
    positions: new Float32Array(copies * positions.length).map(
      (_, at) =>
        positions[at % positions.length] + 4 * (Math.floor(copyOf(at, positions) / side ** (at % 3)) % side),
    ),
    normals: new Float32Array(copies * normals.length).map((_, at) => normals[at % normals.length]),
    indices: new Uint32Array(copies * indices.length).map(
      (_, at) => indices[at % indices.length] + (copyOf(at, indices) * positions.length) / 3,
    ),
    triangleFaces: new Uint16Array((copies * indices.length) / 3),
    faces,
  };
}
