// A worker that ends without throwing raises no event. The browser does free its locks, so each holds one for life.

interface LockHeld {
  readonly lifeLock?: string;
}

/** The worker itself failed, and not its job, which may well succeed on another. */
export class WorkerStopped extends Error {
  constructor({ message }: ErrorEvent) {
    super(`A worker stopped: ${message || 'it could not be started'}`);
  }
}

/** For a worker to call as it starts. */
export function holdLifeLock(): void {
  const lifeLock = crypto.randomUUID();
  void navigator.locks.request(lifeLock, () => {
    self.postMessage({ lifeLock } satisfies LockHeld, { transfer: [] });
    return new Promise(() => undefined);
  });
}

/** Has the worker raise `error` however it ends. Call it before adding any other listener. */
export function reportingItsEnd(worker: Worker): Worker {
  worker.addEventListener('error', (event) => event.preventDefault());
  worker.addEventListener('message', (event: MessageEvent<LockHeld>) => {
    if (event.data.lifeLock === undefined) return;
    event.stopImmediatePropagation();
    void navigator.locks.request(event.data.lifeLock, () =>
      worker.dispatchEvent(new ErrorEvent('error', { message: 'it ended without a word' })),
    );
  });
  return worker;
}
