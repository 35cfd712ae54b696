// node --expose-gc bench/time-export.ts CONTENDER LEVEL: one export in a process of its own, reported as JSON.
import { readFileSync } from 'node:fs';
import { writeGltf } from '../shared/formats/gltf/write-gltf.ts';
import { describeProblem, readLevel } from '../shared/level/read.ts';
import { NO_MODEL_FILES } from '../shared/models/model-source.ts';
import { inlineExecutor } from '../shared/work/jobs.ts';
import { runNow } from '../shared/work/steps.ts';
import { exportWithThree, sceneOfSolids } from './peers/gltf-exporter.ts';

export type Exporter = 'formwork' | 'baked' | 'scaled';

export interface ExportCost {
  readonly milliseconds: number;
  readonly processorMilliseconds: number;
  /** The process's peak, with the level in it. */
  readonly memoryBytes: number;
  readonly fileBytes: number;
}

function prepare(exporter: Exporter, text: string): () => Promise<number> {
  if (exporter !== 'formwork') {
    const scene = sceneOfSolids(JSON.parse(text).solids, exporter === 'baked');
    return () => exportWithThree(scene);
  }
  const read = readLevel(text);
  if (!read.ok) throw new Error(describeProblem(read.problem));
  const request = {
    document: read.document,
    name: 'level.glb',
    files: NO_MODEL_FILES,
    executor: inlineExecutor,
  };
  return async () => runNow(await writeGltf(request, 'glb')).files[0].contents.length;
}

const run = prepare(process.argv[2] as Exporter, readFileSync(process.argv[3], 'utf8'));
globalThis.gc?.();
const [start, used] = [performance.now(), process.cpuUsage()];
const fileBytes = await run();
const { user, system } = process.cpuUsage(used);
const cost: ExportCost = {
  milliseconds: performance.now() - start,
  processorMilliseconds: (user + system) / 1000,
  memoryBytes: 1024 * process.resourceUsage().maxRSS,
  fileBytes,
};
console.log(JSON.stringify(cost));
