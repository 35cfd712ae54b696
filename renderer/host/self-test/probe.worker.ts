import { MeshoptSimplifier } from 'meshoptimizer/simplifier';

// The editor's workers simplify with this WebAssembly module, so it is the one to try.
MeshoptSimplifier.ready.then(
  () => postMessage({ extent: MeshoptSimplifier.getScale(new Float32Array([0, 0, 0, 2, 1, 0]), 3) }),
  (error: unknown) => postMessage({ error: String(error) }),
);
