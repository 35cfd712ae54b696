import type { Group } from '../../level/change.ts';
import { subtract, vectorAt, ZERO, type Vec3 } from '../../math/vector.ts';
import { blocks, type Solid } from '../../solids/solid.ts';
import { during, type Steps } from '../../work/steps.ts';
import { posedVertices } from './baking.ts';
import { Batch } from './batch.ts';
import { coversAmong, isBuried, type Cover } from './burial.ts';
import { hullsOf } from './colliders.ts';
import type { Looks } from './looks.ts';
import type { Finish } from './part.ts';
import { AT_PARENT, type SceneBuilder } from './scene-builder.ts';
import { UNSTRETCHED, type Mesh } from './template.ts';

interface Merged {
  readonly name: string;
  readonly finish: Finish;
  readonly material: string;
  /** Its own triangles are what the player collides with. */
  readonly collides: boolean;
  readonly batch: Batch;
  readonly hulls: Mesh[];
}

/**
 * Adds the seen solids of one group as a node for each look. Faces are buried only by solids of the same
 * group, since groups may be moved apart.
 */
export function* addMerged(
  builder: SceneBuilder,
  looks: Looks,
  solids: readonly Solid[],
  group: Group | undefined,
  parent: number,
): Steps<void> {
  const { templates, profile } = builder;
  const origin = group?.pivot ?? ZERO;
  const coversOf = yield* during(0, 0.05, coversAmong(solids));
  const merged = new Map<number, Merged>();
  const hullsOfBuried: Mesh[] = [];
  for (const [index, solid] of solids.entries()) {
    const template = templates.of(solid);
    const stretch = template.stretchOf(solid);
    const covers = coversOf(index);
    const hasRamp = builder.hasRamp(solid);
    const collides = profile.collision !== 'none' && blocks(solid) && !hasRamp;
    let hulls = hullsOfBuried;
    for (const part of template.parts) {
      const vertices = posedVertices(part, stretch, solid);
      const indices = unburied(part.indices, vertices.positions, covers);
      if (indices.length === 0) continue;
      const look = looks.of(part.finish, solid.material);
      const key = 2 * look.index + Number(collides);
      if (!merged.has(key)) {
        const isOnlySeen = profile.collision !== 'none' && !collides;
        const name = `${look.name}${isOnlySeen ? '_visual' : ''}`;
        const { material } = solid;
        merged.set(key, {
          name,
          finish: part.finish,
          material,
          collides,
          batch: new Batch(origin),
          hulls: [],
        });
      }
      merged.get(key)!.batch.add(vertices, indices);
      ({ hulls } = merged.get(key)!);
    }
    const pose = { position: subtract(solid.position, origin), rotation: solid.rotation };
    if (hasRamp) builder.addRamp(solid, template, parent, pose);
    for (const hull of collides && profile.collision === 'hulls' ? hullsOf(template) : []) {
      const batch = new Batch(origin);
      for (const part of hull) batch.add(posedVertices(part, stretch, solid), part.indices);
      hulls.push(templates.meshOf([batch.toPart({})], UNSTRETCHED));
    }
    if (index % 16 === 0) yield 0.05 + (0.95 * index) / solids.length;
  }

  const title = group ? builder.nodes[parent].name : 'Level';
  for (const { name, finish, material, collides, batch, hulls } of merged.values()) {
    const mesh = templates.meshOf([batch.toPart(finish)], UNSTRETCHED);
    const suffix = collides && profile.collision === 'suffixes' ? '-col' : '';
    const node = builder.add({ id: `${title}_${name}` }, parent, AT_PARENT, { suffix, mesh, material });
    if (collides) builder.addHulls(node, hulls.concat(hullsOfBuried.splice(0)));
    yield 1;
  }
}

function unburied(indices: Uint32Array, positions: Float64Array, covers: readonly Cover[]): Uint32Array {
  if (covers.length === 0) return indices;
  const cornerAt = (at: number): Vec3 => vectorAt(positions, 3 * indices[at]);
  const kept = new Uint32Array(indices.length);
  let count = 0;
  for (let at = 0; at < indices.length; at += 3) {
    if (isBuried([cornerAt(at), cornerAt(at + 1), cornerAt(at + 2)], covers)) continue;
    for (let corner = 0; corner < 3; corner++) kept[count++] = indices[at + corner];
  }
  return kept.subarray(0, count);
}
