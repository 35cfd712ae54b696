import { Accessor, type GLTF } from '@gltf-transform/core';
import { MOST_MODEL_NUMBERS, MOST_MODEL_TRIANGLES } from '../limits.ts';
import { GltfFault } from './container.ts';

// Checks on the JSON alone, made before any data is decoded. The library trusts what it is given.

const TRIANGLES = 4;
export const TRIANGLE_STRIP = 5;
export const TRIANGLE_FAN = 6;

export interface SceneNode {
  readonly index: number;
  /** Absent for a root. */
  readonly parent?: number;
}

/** Points and lines have none. */
export function triangleCountFor(mode: number, corners: number): number {
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(corners - 2, 0) : 0;
}

export function itemOf<Item>(list: readonly Item[] | undefined, index: number, name: string): Item {
  const item = list?.[index];
  if (!item) throw new GltfFault(`it refers to ${name} ${index}, which it does not have.`);
  return item;
}

/** The nodes of the default scene, or else of the first, with parents before their children. */
export function sceneNodesOf({ scene, scenes = [], nodes = [] }: GLTF.IGLTF): SceneNode[] {
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  const roots =
    scenes.length > 0
      ? (itemOf(scenes, scene ?? 0, 'scene').nodes ?? [])
      : [...nodes.keys()].filter((index) => !children.has(index));
  const found: SceneNode[] = roots.map((index) => ({ index }));
  const seen = new Set<number>();
  for (const { index } of found) {
    if (seen.has(index)) throw new GltfFault(`node ${index} has two parents, or is its own ancestor.`);
    seen.add(index);
    requireNumbers(itemOf(nodes, index, 'node'), index);
    for (const child of nodes[index].children ?? []) found.push({ index: child, parent: index });
  }
  return found;
}

const TRANSFORM_LENGTHS = [
  ['matrix', 16],
  ['translation', 3],
  ['rotation', 4],
  ['scale', 3],
] as const;

/** Exporters write a number that is not finite as `null`, which arithmetic would take for 0. */
function requireNumbers(node: GLTF.INode, index: number): void {
  for (const [key, length] of TRANSFORM_LENGTHS) {
    const values = node[key];
    if (values === undefined || (values?.length === length && values.every(Number.isFinite))) continue;
    throw new GltfFault(`the ${key} of node ${index} is not ${length} numbers.`);
  }
}

export function requireWithinLimits(json: GLTF.IGLTF, sceneNodes: readonly SceneNode[]): void {
  const { accessors = [], meshes = [], nodes = [] } = json;
  const countOf = (accessor: number | undefined): number =>
    accessor === undefined ? 0 : itemOf(accessors, accessor, 'accessor').count;
  const trianglesByMesh = meshes.map(({ primitives }) => ({
    count: primitives.reduce(
      (sum, { mode = TRIANGLES, indices, attributes }) =>
        sum + triangleCountFor(mode, countOf(indices ?? attributes.POSITION)),
      0,
    ),
  }));
  let triangles = 0;
  for (const { index } of sceneNodes) {
    const { mesh, extensions } = nodes[index];
    if (mesh === undefined) continue;
    const instancing = extensions?.EXT_mesh_gpu_instancing as
      { attributes: Record<string, number> } | undefined;
    const copies = Math.max(1, ...Object.values(instancing?.attributes ?? {}).map(countOf));
    triangles += copies * itemOf(trianglesByMesh, mesh, 'mesh').count;
  }
  refuseOver(MOST_MODEL_TRIANGLES, triangles, 'triangles');
  const numbers = accessors.reduce((sum, { count, type }) => sum + count * Accessor.getElementSize(type), 0);
  refuseOver(MOST_MODEL_NUMBERS, numbers, 'numbers in its accessors');
}

export function refuseOver(limit: number, count: number, things: string): void {
  if (count <= limit) return;
  const [has, most] = [count, limit].map((value) => value.toLocaleString('en'));
  throw new GltfFault(`it has ${has} ${things}, and the limit is ${most}.`);
}

/** `buffers` holds the data of each buffer that has any. */
export function requireDataInRange(json: GLTF.IGLTF, buffers: readonly (Uint8Array | undefined)[]): void {
  const { bufferViews = [], accessors = [] } = json;
  bufferViews.forEach((view, index) => {
    const stored = (view.extensions?.EXT_meshopt_compression as GLTF.IBufferView | undefined) ?? view;
    requireWhole(`buffer view ${index}`, stored.byteOffset ?? 0, stored.byteLength, view.byteStride ?? 0);
    if ((stored.byteOffset ?? 0) + stored.byteLength <= (buffers[stored.buffer]?.length ?? 0)) return;
    throw new GltfFault(
      `buffer ${stored.buffer} is too short for buffer view ${index}. It may have been cut short.`,
    );
  });
  accessors.forEach(({ bufferView, byteOffset = 0, count, type, componentType }, index) => {
    requireWhole(`accessor ${index}`, byteOffset, count);
    if (bufferView === undefined) return;
    const elementBytes = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    const { byteLength, byteStride = elementBytes } = itemOf(bufferViews, bufferView, 'buffer view');
    if (byteOffset + (count - 1) * byteStride + elementBytes <= byteLength) return;
    throw new GltfFault(`accessor ${index} runs past the end of its buffer view.`);
  });
}

function requireWhole(owner: string, ...values: number[]): void {
  if (values.every((value) => Number.isInteger(value) && value >= 0)) return;
  throw new GltfFault(`${owner} has an offset or a length that is not a whole number.`);
}
