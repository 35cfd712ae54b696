import type { Executor, JobInput, JobName, JobOptions, JobResult } from '../../shared/work/jobs.ts';
import type { JobReply, JobRequest } from './protocol.ts';

interface Job extends JobRequest, JobOptions {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** How long an aborted job may keep its worker. A short job ends sooner than a new worker starts. */
const ABORT_GRACE_MS = 250;

/** Runs jobs in order on a few workers, each of which is started when first needed. */
export class WorkerPool implements Executor {
  readonly #size: number;
  readonly #spawn: () => Worker;
  readonly #queue: Job[] = [];
  readonly #backgroundQueue: Job[] = [];
  readonly #idle: Worker[];
  #running = 0;
  #runningInBackground = 0;

  constructor(size: number, spawn: () => Worker) {
    this.#size = size;
    this.#spawn = spawn;
    this.#idle = [spawn()];
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: JobOptions = {},
  ): Promise<JobResult<Name>> {
    return new Promise((resolve, reject) => {
      (options.background ? this.#backgroundQueue : this.#queue).push({
        name,
        input,
        ...options,
        resolve,
        reject,
      });
      this.#dispatch();
    });
  }

  #dispatch(): void {
    while (this.#running < this.#size) {
      const hasRoom = this.#runningInBackground < Math.max(this.#size - 1, 1);
      const job = this.#queue.shift() ?? (hasRoom ? this.#backgroundQueue.shift() : undefined);
      if (!job) return;
      if (job.signal?.aborted) job.reject(job.signal.reason);
      else this.#start(job, this.#idle.pop() ?? this.#spawn());
    }
  }

  #start(job: Job, worker: Worker): void {
    this.#running++;
    if (job.background) this.#runningInBackground++;
    const listening = new AbortController();
    const { signal } = listening;
    const free = (isSound: boolean): void => {
      if (signal.aborted) return;
      listening.abort();
      if (isSound) this.#idle.push(worker);
      else worker.terminate();
      this.#running--;
      if (job.background) this.#runningInBackground--;
      this.#dispatch();
    };
    const onReply = ({ data }: MessageEvent<JobReply>): void => {
      if (data.kind === 'progress') return job.onProgress?.(data.fraction);
      if (data.kind === 'done') job.resolve(data.result);
      else job.reject(new Error(data.message));
      free(true);
    };
    const onCrash = (event: ErrorEvent): void => {
      job.reject(new Error(`A worker stopped: ${event.message || 'it could not be started'}`));
      free(false);
    };
    const onAbort = (): void => {
      job.reject(job.signal?.reason);
      setTimeout(() => free(false), ABORT_GRACE_MS);
    };
    worker.addEventListener('message', onReply, { signal });
    worker.addEventListener('error', onCrash, { signal });
    job.signal?.addEventListener('abort', onAbort, { signal });
    worker.postMessage({ name: job.name, input: job.input } satisfies JobRequest, { transfer: [] });
  }
}
