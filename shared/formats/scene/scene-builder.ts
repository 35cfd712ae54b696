import type { Group } from '../../level/change.ts';
import type { Pose } from '../../level/pose.ts';
import { ZERO } from '../../math/vector.ts';
import { blocks, isSeen, type Solid } from '../../solids/solid.ts';
import { stairs } from '../../solids/stairs.ts';
import { hullsOf, rampOf } from './colliders.ts';
import { Names, type Named } from './names.ts';
import type { Profile } from './profiles.ts';
import { Templates, type Mesh, type Models, type Template } from './template.ts';

export const NO_PARENT = -1;
export const AT_PARENT: Pose = { position: ZERO, rotation: ZERO };

export interface SceneNode {
  /** Unique, with or without the suffix, which tells the engine how it collides. */
  readonly name: string;
  readonly suffix: string;
  /** The index of an earlier node, or `NO_PARENT`. */
  readonly parent: number;
  /** In its parent's space. */
  readonly pose: Pose;
  /** What it stands for. A merged mesh and a collider stand for no one record. */
  readonly source: Solid | Group | undefined;
  readonly mesh: Mesh | undefined;
  /** Of the parts that have none of their own. Absent if the mesh is not seen. */
  readonly material: string | undefined;
}

const suffixOf = (isConvex: boolean, isShown: boolean): string =>
  isShown ? (isConvex ? '-convcol' : '-col') : isConvex ? '-convcolonly' : '-colonly';

/** Adds nodes with the names and the colliders that one engine wants. */
export class SceneBuilder {
  readonly nodes: SceneNode[] = [];
  readonly templates: Templates;
  readonly profile: Profile;
  readonly #names: Names;

  constructor(models: Models, profile: Profile) {
    this.templates = new Templates(models);
    this.profile = profile;
    this.#names = new Names(profile.defuse);
  }

  /** Returns its index, as the other methods that add one node do. */
  add(named: Named, parent: number, pose: Pose, rest: Partial<SceneNode>): number {
    const { name = this.#names.take(named), suffix = '', source, mesh, material } = rest;
    return this.nodes.push({ name, suffix, parent, pose, source, mesh, material }) - 1;
  }

  addSolid(solid: Solid, template: Template, parent: number, pose: Pose): void {
    const { templates, profile } = this;
    const stretch = template.stretchOf(solid);
    const hasRamp = this.hasRamp(solid);
    let suffix = solid.role === 'trigger' ? profile.triggerSuffix : undefined;
    if (profile.collision === 'suffixes' && blocks(solid) && !hasRamp)
      suffix = suffixOf(template.isConvex, isSeen(solid));
    const mesh = templates.meshOf(template.parts, stretch);
    const material = isSeen(solid) ? solid.material : undefined;
    const node = this.add(solid, parent, pose, { suffix, source: solid, mesh, material });
    if (hasRamp) this.addRamp(solid, template, node, AT_PARENT);
    if (profile.collision === 'hulls' && blocks(solid)) {
      const hulls = hullsOf(template).map((hull) => templates.meshOf(hull, stretch));
      this.addHulls(node, hulls);
    }
  }

  hasRamp(solid: Solid): boolean {
    return this.profile.rampsForStairs === true && solid.kind === stairs.id && blocks(solid);
  }

  addRamp(solid: Solid, template: Template, parent: number, pose: Pose): void {
    const { parts, isConvex } = rampOf(template);
    if (parts.length === 0) return;
    const mesh = this.templates.meshOf(parts, template.stretchOf(solid));
    const named = { id: solid.id, name: `${solid.name?.trim() || solid.id}_ramp` };
    this.add(named, parent, pose, { suffix: suffixOf(isConvex, false), mesh });
  }

  /** The hulls are in the space of the node. */
  addHulls(node: number, hulls: readonly Mesh[]): void {
    hulls.forEach((mesh, at) => {
      const name = `UCX_${this.nodes[node].name}_${String(at + 1).padStart(2, '0')}`;
      this.add({ id: name }, node, AT_PARENT, { name, mesh });
    });
  }
}
