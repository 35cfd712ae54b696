import type { Bytes } from '../../host/calls.ts';
import { isMarker } from '../../solids/marker.ts';
import { during, type Steps } from '../../work/steps.ts';
import { DEFAULT_ENGINE, type WriteRequest, type Written } from '../format.ts';
import { PROFILES } from '../scene/profiles.ts';
import { NO_PARENT, type SceneNode } from '../scene/scene-builder.ts';
import { prepareScene, type Scene } from '../scene/scene.ts';
import { safeName } from '../scene/names.ts';
import type { Mesh } from '../scene/template.ts';
import { requireExportSize, TextChunks } from '../text-chunks.ts';
import { animationsOf, notesOnTracks } from './animations.ts';
import { GRID_TEXTURE, gridImage, lightOf, materialOf } from './appearance.ts';
import { BinaryPlan } from './binary-plan.ts';
import { packGlb, packGltf } from './containers.ts';
import { writeExtras, writeMember, writePose } from './node-text.ts';

const LIGHTS = 'KHR_lights_punctual';
const NODES_PER_STEP = 500;
const USUAL_BYTES_PER_NODE = 250;

const newList = ({ nodes }: Scene): TextChunks => new TextChunks(USUAL_BYTES_PER_NODE * nodes.length);

export async function writeGltf(request: WriteRequest, container: 'glb' | 'gltf'): Promise<Steps<Written>> {
  const building = await prepareScene(request, PROFILES[request.engine ?? DEFAULT_ENGINE], true);
  const built = request.merged ? 0.9 : 0.25;
  const described = (1 + built) / 2;
  return (function* (): Steps<Written> {
    const scene = yield* during(0, built, building);
    const plan = new BinaryPlan(newList(scene));
    const json = yield* during(built, described, describe(scene, plan));
    const pack = container === 'glb' ? packGlb : packGltf;
    const contents: Bytes = yield* during(described, 1, pack(json, plan));
    return { files: [{ name: request.name, contents }], notes: [...scene.notes, ...notesOnTracks(scene)] };
  })();
}

/** The JSON, but for its buffer and its last brace. */
function* describe(scene: Scene, plan: BinaryPlan): Steps<TextChunks> {
  const { settings, looks, profile } = scene;
  const children = new Map<number, number[]>();
  scene.nodes.forEach(
    ({ parent }, index) => children.get(parent)?.push(index) ?? children.set(parent, [index]),
  );
  const nodes = newList(scene);
  const meshes = new MeshList(scene, plan);
  const lights: object[] = [];
  for (let index = 0; index < scene.nodes.length; index++) {
    const node = scene.nodes[index];
    const { name, suffix, pose, source, mesh } = node;
    nodes.nextItem();
    // A safe name needs no escapes.
    nodes.write('{"name":"').write(name).write(suffix).write('"');
    writePose(nodes, pose);
    if (mesh) nodes.write(',"mesh":').number(meshes.indexOf(node, mesh));
    if (children.has(index)) writeMember(nodes, 'children', children.get(index));
    if (source) writeExtras(nodes, source);
    if (source && 'kind' in source && isMarker(source) && source.marker === 'light')
      writeMember(nodes, 'extensions', {
        [LIGHTS]: { light: lights.push(lightOf(name, source, profile)) - 1 },
      });
    nodes.write('}');
    if (index % NODES_PER_STEP > 0) continue;
    requireExportSize(plan.byteLength);
    yield index / scene.nodes.length;
  }

  if (looks.all.some(({ style }) => style === 'grid')) plan.image = gridImage();
  const animations = yield* animationsOf(scene, plan);
  const { name, properties } = settings;
  const head = {
    asset: { version: '2.0', generator: 'Formwork' },
    scene: 0,
    scenes: [
      { name: safeName(name || 'Level'), nodes: children.get(NO_PARENT), extras: { name, properties } },
    ],
    ...(lights.length > 0 && { extensionsUsed: [LIGHTS], extensions: { [LIGHTS]: { lights } } }),
    ...(plan.primitives.length > 0 && { materials: looks.all.map(materialOf) }),
    ...(plan.byteLength > 0 && { bufferViews: plan.bufferViews() }),
    animations,
    ...(plan.image && GRID_TEXTURE),
  };
  const json = new TextChunks();
  json.write(JSON.stringify(head).slice(0, -1));
  for (const [key, list] of Object.entries({ nodes, meshes: meshes.text, accessors: plan.accessors })) {
    if (list.itemCount === 0) continue;
    json.write(`,"${key}":[`).append(list).write(']');
  }
  return json;
}

/** A glTF mesh, and the earlier ones with the same triangles. */
interface Variant {
  readonly node: SceneNode;
  readonly index: number;
  readonly firstPrimitive: number;
  readonly earlier: Variant | undefined;
}

class MeshList {
  readonly text: TextChunks;
  readonly #scene: Scene;
  readonly #plan: BinaryPlan;
  /** By the index of the scene's mesh. */
  readonly #variants: (Variant | undefined)[];

  constructor(scene: Scene, plan: BinaryPlan) {
    this.text = newList(scene);
    this.#scene = scene;
    this.#plan = plan;
    this.#variants = scene.nodes.map(() => undefined);
  }

  indexOf(node: SceneNode, { index: key, parts, stretch }: Mesh): number {
    const { looks, profile } = this.#scene;
    const { primitives } = this.#plan;
    // Unreal pairs meshes with their hulls by name, so there only the vertices are shared.
    const isShared = profile.collision !== 'hulls';
    const latest = this.#variants[key];
    for (let known = latest; known && isShared; known = known.earlier) {
      // Godot gives the collider of a mesh to every node that has that mesh.
      if (known.node.material === node.material && known.node.suffix === node.suffix) return known.index;
    }
    const firstPrimitive = latest?.firstPrimitive ?? primitives.length;
    if (!latest) for (const part of parts) this.#plan.add(part, stretch);
    const { text } = this;
    const index = text.nextItem();
    text.write('{"name":"').write(node.name).write('","primitives":[');
    for (let at = 0; at < parts.length; at++) {
      const { positions, normals, indices } = primitives[firstPrimitive + at];
      if (at > 0) text.write(',');
      text.write('{"attributes":{"POSITION":').number(positions).write(',"NORMAL":').number(normals);
      text
        .write(',"TEXCOORD_0":')
        .number(positions + 1)
        .write('},"indices":')
        .number(indices);
      text.write(',"material":').number(looks.of(parts[at].finish, node.material).index).write('}');
    }
    text.write(']}');
    this.#variants[key] = { node, index, firstPrimitive, earlier: isShared ? latest : undefined };
    return index;
  }
}
