import { show } from '../../level/problem.ts';
import { boundsOfPositions } from '../../math/bounds.ts';
import type { Terrain } from '../../solids/terrain.ts';
import { fieldOf, newSample, normalOf, rectangleOf } from '../../terrain/field.ts';
import { meshOfField } from '../../terrain/ground-mesh.ts';
import { estimateTriangles } from '../../terrain/mesh-cells.ts';
import { during, type Steps } from '../../work/steps.ts';
import { WriteRefused } from '../format.ts';
import { readableId } from './names.ts';
import { UNSTRETCHED, type Template } from './template.ts';

/** For one terrain: what its own tolerance is coarsened to fit, and what a chosen one may come to. */
const USUAL_TRIANGLES = 500_000;
const MOST_TRIANGLES = 4_000_000;
const VERTICES_PER_STEP = 4096;

/** The ground field, at the tolerance chosen, or else at the terrain's own or the nearest that is affordable. */
export function* terrainTemplate(
  terrain: Terrain,
  chosen: number | undefined,
): Steps<{ template: Template; tolerance: number }> {
  const [field, area] = [fieldOf(terrain, 'ground'), rectangleOf(terrain)];
  let tolerance = chosen ?? terrain.tolerance;
  while (estimateTriangles(field, area, tolerance) > (chosen ? MOST_TRIANGLES : USUAL_TRIANGLES)) {
    tolerance *= 2;
    yield 0;
  }
  const isTooFine = chosen !== undefined && tolerance > chosen;
  const mesh = isTooFine
    ? undefined
    : yield* during(0, 0.8, meshOfField(field, area, tolerance, MOST_TRIANGLES / 4));
  if (!mesh) {
    throw new WriteRefused(
      `The terrain ${show(readableId(terrain.id))} would pass the limit of ${MOST_TRIANGLES.toLocaleString('en')} triangles. ` +
        `Choose a tolerance of ${isTooFine ? tolerance : 2 * tolerance} m or more.`,
    );
  }

  const count = mesh.positions.length / 3;
  const [normals, uvs, sample] = [new Float32Array(3 * count), new Float32Array(2 * count), newSample()];
  for (let vertex = 0; vertex < count; vertex++) {
    const [x, z] = [mesh.positions[3 * vertex], mesh.positions[3 * vertex + 2]];
    normals.set(normalOf(field.sample(x, z, sample)), 3 * vertex);
    uvs.set([x - area.minX, z - area.minZ], 2 * vertex);
    if (vertex % VERTICES_PER_STEP === 0) yield 0.8 + (0.2 * vertex) / count;
  }
  const positions = Float32Array.from(mesh.positions);
  const bounds = boundsOfPositions(positions);
  const part = {
    finish: { material: terrain.faces?.top?.material },
    positions,
    normals,
    uvs,
    indices: mesh.indices,
    bounds,
    leanings: 0b111,
  };
  const template = { parts: [part], prototype: undefined, isConvex: false, stretchOf: () => UNSTRETCHED };
  return { template, tolerance };
}
