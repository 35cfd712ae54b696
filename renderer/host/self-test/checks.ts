import type { LevelFile } from '../../../shared/host/files.ts';
import type { HostResult } from '../../../shared/host/result.ts';
import { selfTestFile, selfTestGlobal, type SelfTestCheck } from '../../../shared/host/self-test.ts';
import { loadRapier } from '../../../shared/play/rapier.ts';
import { connectHost } from '../connect.ts';
import type { ProbeName } from './probe.worker.ts';

const host = connectHost();

/** Each returns what it found, or throws. */
const checks: Record<string, () => Promise<string> | string> = {
  async Bridge() {
    await scratchFile();
    return `the ${host.kind} host answers`;
  },

  'Content security policy'() {
    try {
      // oxlint-disable-next-line no-new-func -- this must be refused
      new Function('');
    } catch {
      return `in force, ${crossOriginIsolated ? 'with' : 'without'} shared memory`;
    }
    throw new Error('the page may run text as code');
  },

  'Mesh simplifier': () => probeInWorker('simplifier', 2, 'measured a mesh'),
  'Meshopt decoder': () => probeInWorker('meshopt', 7, 'unpacked indices'),
  Draco: () => probeInWorker('draco', 1, 'decoded a triangle'),
  Recast: () => probeInWorker('recast', 2, 'found a straight path'),

  async Rapier() {
    const { World, ColliderDesc, Ray } = await loadRapier();
    const physics = new World({ x: 0, y: 0, z: 0 });
    physics.createCollider(ColliderDesc.cuboid(1, 1, 1));
    physics.step();
    const hit = physics.castRay(new Ray({ x: 0, y: 3, z: 0 }, { x: 0, y: -1, z: 0 }), 9, true);
    physics.free();
    if (hit?.timeOfImpact !== 2) throw new Error(`a ray went ${hit?.timeOfImpact} m in place of 2`);
    return 'the page cast a ray at a box';
  },

  WebGL2() {
    const gl = document.createElement('canvas').getContext('webgl2');
    if (!gl) throw new Error('no context can be had');
    gl.clearColor(0, 1, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const pixel = new Uint8Array(4);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    if (pixel.join() !== '0,255,0,255') throw new Error(`green was drawn as ${pixel.join()}`);
    return gl.getParameter(
      gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
    );
  },

  async 'Large save'() {
    const file = await scratchFile();
    // As large as a level of a million solids, with characters of more than one byte.
    const text = `${'é'.padEnd(138, '.')}\n`.repeat(1_000_000);
    valueOf(await host.save(file, text));
    if (valueOf(await host.read(file)) !== text) throw new Error('what was read is not what was saved');
    return '140 MB saved and read back';
  },
};

async function probeInWorker(name: ProbeName, expected: number, deed: string): Promise<string> {
  const worker = new Worker(new URL('./probe.worker.ts', import.meta.url), { type: 'module' });
  const answer = await new Promise<{ value?: number; error?: string }>((resolve) => {
    worker.addEventListener('message', (event) => resolve(event.data));
    worker.addEventListener('error', () => resolve({ error: 'the worker did not start' }));
    worker.postMessage(name, []);
  });
  worker.terminate();
  if (answer.value !== expected)
    throw new Error(answer.error ?? `got ${answer.value} in place of ${expected}`);
  return `a worker ${deed}`;
}

function valueOf<Value>(result: HostResult<Value>): Value {
  if (!result.ok) throw new Error(result.problem.message);
  return result.value;
}

async function scratchFile(): Promise<LevelFile> {
  const file = valueOf(await host.initialFile());
  if (file?.name === selfTestFile && valueOf(await host.read(file)) === '') return file;
  throw new Error(`the host was not started on an empty ${selfTestFile}`);
}

async function runChecks(): Promise<SelfTestCheck[]> {
  const results: SelfTestCheck[] = [];
  for (const [name, check] of Object.entries(checks)) {
    try {
      results.push({ name, passed: true, detail: await check() });
    } catch (error) {
      results.push({ name, passed: false, detail: (error as Error).message });
    }
  }
  return results;
}

Object.assign(window, { [selfTestGlobal]: runChecks() });
