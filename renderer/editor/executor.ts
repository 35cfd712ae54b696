import { clamp } from '../../shared/math/clamp.ts';
import { reportingItsEnd } from '../workers/crashes.ts';
import { WorkerPool } from '../workers/pool.ts';

/** At least two, so that a long build never holds up the short ones. */
const WORKERS = clamp(navigator.hardwareConcurrency - 1, 2, 6);

export const executor = new WorkerPool(WORKERS, () =>
  reportingItsEnd(new Worker(new URL('../workers/worker.ts', import.meta.url), { type: 'module' })),
);
