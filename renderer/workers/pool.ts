import type {
  Background,
  Executor,
  JobInput,
  JobName,
  JobOptions,
  JobResult,
} from '../../shared/work/jobs.ts';
import { WorkerStopped } from './crashes.ts';
import type { JobReply, JobRequest } from './protocol.ts';

interface Job extends JobOptions {
  readonly name: JobName;
  inputFor(worker: Worker): JobInput<JobName>;
  readonly isSecondTry?: boolean;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** How long an aborted job may keep its worker. A short job ends sooner than a new worker starts. */
const ABORT_GRACE_MS = 250;

const send = (worker: Worker, request: JobRequest): void => worker.postMessage(request, { transfer: [] });

/**
 * Runs jobs in order, background ones last, on a few workers, each of which is started when first needed. A job
 * whose worker crashes is tried once more, on a new one.
 */
export class WorkerPool implements Executor {
  readonly #size: number;
  readonly #spawn: () => Worker;
  readonly #queue: Job[] = [];
  readonly #backgroundQueue: Job[] = [];
  #idle: Worker[];
  readonly #running = new Set<Worker>();
  #runningInBackground = 0;
  readonly background: Background;

  constructor(size: number, spawn: () => Worker) {
    this.#size = size;
    this.#spawn = spawn;
    this.#idle = [this.#newWorker()];
    this.background = {
      threads: Math.max(size - 1, 1),
      run: (name, inputFor) =>
        new Promise((resolve, reject) => {
          this.#backgroundQueue.push({ name, inputFor, background: true, resolve, reject });
          this.#dispatch();
        }),
      runOnEach: (name, input) => {
        for (const worker of [...this.#idle, ...this.#running]) send(worker, { name, input, isSilent: true });
      },
    };
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: JobOptions = {},
  ): Promise<JobResult<Name>> {
    return new Promise((resolve, reject) => {
      const queue = options.background ? this.#backgroundQueue : this.#queue;
      queue.push({ name, inputFor: () => input, ...options, resolve, reject });
      this.#dispatch();
    });
  }

  #dispatch(): void {
    while (this.#running.size < this.#size) {
      const hasRoom = this.#runningInBackground < this.background.threads;
      const job = this.#queue.shift() ?? (hasRoom ? this.#backgroundQueue.shift() : undefined);
      if (!job) return;
      if (job.signal?.aborted) job.reject(job.signal.reason);
      else this.#start(job, this.#idle.pop() ?? this.#newWorker());
    }
  }

  #newWorker(): Worker {
    const worker = this.#spawn();
    worker.addEventListener('error', () => {
      this.#idle = this.#idle.filter((other) => other !== worker);
      worker.terminate();
    });
    return worker;
  }

  #start(job: Job, worker: Worker): void {
    this.#running.add(worker);
    if (job.background) this.#runningInBackground++;
    const listening = new AbortController();
    const { signal } = listening;
    const free = (isSound: boolean): void => {
      if (signal.aborted) return;
      listening.abort();
      if (isSound) this.#idle.push(worker);
      else worker.terminate();
      this.#running.delete(worker);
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
      if (job.isSecondTry || job.signal?.aborted) job.reject(new WorkerStopped(event));
      else this.#start({ ...job, isSecondTry: true }, this.#newWorker());
      free(false);
    };
    const onAbort = (): void => {
      job.reject(job.signal?.reason);
      setTimeout(() => free(false), ABORT_GRACE_MS);
    };
    worker.addEventListener('message', onReply, { signal });
    worker.addEventListener('error', onCrash, { signal });
    job.signal?.addEventListener('abort', onAbort, { signal });
    try {
      send(worker, { name: job.name, input: job.inputFor(worker) });
    } catch (error) {
      job.reject(error);
      free(true);
    }
  }
}
