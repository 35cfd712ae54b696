import type { CDPSession, Page } from '@playwright/test';

/** Bytes of objects and ArrayBuffers after a collection. */
export interface Heap {
  readonly page: number;
  readonly workers: number;
}

interface Usage {
  readonly usedSize: number;
  readonly backingStorageSize: number;
}

type Send = (method: 'HeapProfiler.collectGarbage' | 'Runtime.getHeapUsage') => Promise<unknown>;

export async function measureHeap(page: Page): Promise<Heap> {
  const devtools = await page.context().newCDPSession(page);
  const workerSessions: string[] = [];
  devtools.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
    if (targetInfo.type === 'worker') workerSessions.push(sessionId);
  });
  await devtools.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false });
  const heap = { page: await bytesInUse((method) => devtools.send(method)), workers: 0 };
  for (const sessionId of workerSessions) heap.workers += await bytesInUse(sendToWorker(devtools, sessionId));
  await devtools.detach();
  return heap;
}

async function bytesInUse(send: Send): Promise<number> {
  // The buffers of objects that die in one collection are only counted as free after the next.
  await send('HeapProfiler.collectGarbage');
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = (await send('Runtime.getHeapUsage')) as Usage;
  return usedSize + backingStorageSize;
}

let lastMessageId = 0;

/** Playwright has no DevTools session for a worker, so its messages travel inside the page's. */
const sendToWorker =
  (devtools: CDPSession, sessionId: string): Send =>
  async (method) => {
    const id = ++lastMessageId;
    const reply = new Promise<string>((resolve) => {
      devtools.on('Target.receivedMessageFromTarget', ({ message }) => {
        if ((JSON.parse(message) as { id?: number }).id === id) resolve(message);
      });
    });
    await devtools.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id, method }),
    });
    const { result, error } = JSON.parse(await reply) as { result: unknown; error?: { message: string } };
    if (error) throw new Error(`${method} failed in a worker: ${error.message}`);
    return result;
  };
