import {
  AmbientLight,
  Color,
  DirectionalLight,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
  type Object3D,
} from 'three';
import { FRAME_SIZE, type Contender } from '../page/contender.ts';
import { batchedMesh } from './batched-mesh.ts';
import { instancedMesh } from './instanced-mesh.ts';
import { mergedTiles } from './merged-tiles.ts';
import { meshPerSolid } from './mesh-per-solid.ts';
import type { PeerName } from './names.ts';
import { groupByShape, type RawSolid, type SolidsByShape } from './parts.ts';

const PEERS: Record<PeerName, (groups: SolidsByShape, renderer: WebGLRenderer) => Object3D[]> = {
  'mesh-per-solid': meshPerSolid,
  'batched-mesh': batchedMesh,
  'instanced-mesh2': instancedMesh,
  'merged-tiles': mergedTiles,
};

function litScene(objects: readonly Object3D[]): Scene {
  const scene = new Scene();
  const sun = new DirectionalLight(0xffffff, 2);
  sun.position.set(3, 5, 2);
  for (const object of [sun, new AmbientLight(0xffffff, 1), ...objects]) scene.add(object);
  scene.background = new Color(0x20242b);
  scene.updateMatrixWorld();
  // Nothing moves, so no frame need walk the scene for matrices.
  scene.matrixWorldAutoUpdate = false;
  return scene;
}

function startPeer(name: PeerName): Contender {
  const renderer = new WebGLRenderer({ antialias: false, powerPreference: 'high-performance' });
  renderer.setSize(...FRAME_SIZE);
  renderer.domElement.ariaLabel = 'Viewport';
  document.body.append(renderer.domElement);
  const camera = new PerspectiveCamera(undefined, FRAME_SIZE[0] / FRAME_SIZE[1], 0.25, 100_000);
  let scene = litScene([]);

  return {
    async open(text) {
      const { solids } = JSON.parse(text) as { solids: RawSolid[] };
      scene = litScene(PEERS[name](groupByShape(solids.filter(({ hidden }) => !hidden)), renderer));
    },
    setCamera({ eye, target, fov }) {
      camera.position.set(...eye);
      camera.lookAt(...target);
      camera.fov = fov;
      camera.updateProjectionMatrix();
    },
    frame: () => renderer.render(scene, camera),
    idle: async () => undefined,
  };
}

// The benchmark gives the blank page the peer's name as its title.
Object.assign(window, { peer: startPeer(document.title as PeerName) });
