import type { CheckReport } from '../../shared/checks/checker.ts';
import { LevelFeed } from '../../shared/checks/level-feed.ts';
import type { World } from '../../shared/residency/world.ts';
import type { ChecksReply, ChecksRequest } from './checks-worker.ts';
import { reportingItsEnd, WorkerStopped } from './crashes.ts';

/** Copying this many records to the worker takes the window a few milliseconds. */
const SLOTS_PER_MESSAGE = 1000;

/** One level's checker, on a thread of its own. */
export class RemoteChecker {
  readonly #worker = reportingItsEnd(
    new Worker(new URL('./checks-worker.ts', import.meta.url), { type: 'module' }),
  );
  readonly #feed: LevelFeed;
  #waiting: PromiseWithResolvers<CheckReport | undefined> | undefined;
  #crash: WorkerStopped | undefined;

  constructor(world: World) {
    this.#feed = new LevelFeed(world);
    this.#worker.addEventListener('message', ({ data: { report, failure } }: MessageEvent<ChecksReply>) =>
      failure === undefined ? this.#waiting?.resolve(report) : this.#waiting?.reject(new Error(failure)),
    );
    this.#worker.addEventListener('error', (event) => {
      this.#crash = new WorkerStopped(event);
      this.#waiting?.reject(this.#crash);
    });
  }

  /** One run at a time. `onOrder` is called at the moment of the level that the report will be of. */
  async run(wantsPicture: boolean, onOrder: () => void): Promise<CheckReport> {
    for (let update; (update = this.#feed.take(SLOTS_PER_MESSAGE));) await this.#ask({ update });
    onOrder();
    return (await this.#ask({ order: { ...this.#feed.order, wantsPicture } }))!;
  }

  /** Frees the worker and all its memory, Recast's too. A run in progress rejects. */
  dispose(): void {
    this.#feed.dispose();
    this.#worker.terminate();
    this.#waiting?.reject(new Error('The checks were stopped.'));
  }

  #ask(request: ChecksRequest): Promise<CheckReport | undefined> {
    if (this.#crash) return Promise.reject(this.#crash);
    this.#waiting = Promise.withResolvers();
    this.#worker.postMessage(request, { transfer: [] });
    return this.#waiting.promise;
  }
}
