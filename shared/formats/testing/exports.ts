import { validateBytes } from 'gltf-validator';
import { Box3, Mesh, Texture, Triangle, Vector3, type Material, type Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import type { Bytes } from '../../host/calls.ts';
import type { LevelDocument } from '../../level/document.ts';
import { documentOf } from '../../level/testing/level-text.ts';
import { NO_MODEL_FILES } from '../../models/model-source.ts';
import { inlineExecutor } from '../../work/jobs.ts';
import { runNow } from '../../work/steps.ts';
import type { WriteRequest } from '../format.ts';
import { formatOf } from '../formats.ts';

export const levelOf = (solids: object[], rest: object = {}) =>
  documentOf(JSON.stringify({ format: 'formwork-level', version: 1, ...rest, solids }));

export const exportSteps = (document: LevelDocument, options: Partial<WriteRequest> = {}) => {
  const request = { document, name: 'out.glb', files: NO_MODEL_FILES, executor: inlineExecutor, ...options };
  return formatOf(request.name)!.write(request);
};

export async function exported(document: LevelDocument, options: Partial<WriteRequest> = {}) {
  const written = runNow(await exportSteps(document, options));
  return { ...written, bytes: written.files[0].contents as Bytes };
}

export async function complaintsOf(bytes: Bytes) {
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  return issues.messages.filter(({ severity }) => severity <= 1);
}

export interface GltfJson {
  nodes: { name: string; mesh?: number; children?: number[]; extras?: Record<string, unknown> }[];
  meshes: { name: string }[];
  materials: { name: string }[];
  extensions: { KHR_lights_punctual: { lights: object[] } };
}

export function jsonOf(glb: Bytes): GltfJson {
  const length = new DataView(glb.buffer).getUint32(12, true);
  return JSON.parse(new TextDecoder().decode(glb.subarray(20, 20 + length)));
}

export const loadGlb = async (bytes: Bytes): Promise<Object3D> => (await loadAnimated(bytes)).scene;

export async function loadAnimated(bytes: Bytes) {
  // Node cannot decode a picture.
  const loader = new GLTFLoader().register(() => ({ name: 'blank', loadTexture: async () => new Texture() }));
  const { scene, animations } = await loader.parseAsync(bytes.buffer, '');
  scene.updateMatrixWorld();
  return { scene, animations };
}

export const loadObj = (bytes: Bytes): Object3D => new OBJLoader().parse(new TextDecoder().decode(bytes));

export const isCollider = ({ name }: Object3D) => /^UCX_|_ramp-(conv)?colonly/.test(name);

export function meshesOf(root: Object3D, keep = (mesh: Object3D) => !isCollider(mesh)) {
  const meshes: Mesh[] = [];
  // A mesh of several materials is loaded as a group, which has the node's name.
  root.traverse((object) => {
    if (
      object instanceof Mesh &&
      keep(object.userData.name || !object.parent?.userData.name ? object : object.parent)
    )
      meshes.push(object);
  });
  return meshes;
}

export const materialNameOf = (mesh: Mesh) => (mesh.material as Material).name;

/** In world space. */
export function trianglesIn({ geometry, matrixWorld }: Mesh): Triangle[] {
  const { position } = geometry.attributes;
  const corner = (at: number) =>
    new Vector3().fromBufferAttribute(position, geometry.index?.getX(at) ?? at).applyMatrix4(matrixWorld);
  return Array.from(
    { length: (geometry.index ?? position).count / 3 },
    (_, at) => new Triangle(corner(3 * at), corner(3 * at + 1), corner(3 * at + 2)),
  );
}

export function measured(meshes: Mesh[]) {
  const box = new Box3();
  let [volume, area, triangles] = [0, 0, 0];
  for (const triangle of meshes.flatMap(trianglesIn)) {
    const { a, b, c } = triangle;
    box.expandByPoint(a).expandByPoint(b).expandByPoint(c);
    volume += a.dot(b.clone().cross(c)) / 6;
    area += triangle.getArea();
    triangles++;
  }
  return { volume, area, triangles, corners: [...box.min, ...box.max] };
}
