import { inlineExecutor } from '../../shared/work/jobs.ts';
import { holdLifeLock } from './crashes.ts';
import type { JobReply, JobRequest } from './protocol.ts';

/** A small shape has a dozen tiny buffers, and copying one costs less than handing it over. */
const LEAST_TRANSFERRED_BYTES = 4096;

function reply(message: JobReply): void {
  self.postMessage(message, { transfer: [...buffersIn(message, new Set())] });
}

function buffersIn(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) {
    if (value.byteLength >= LEAST_TRANSFERRED_BYTES) found.add(value.buffer as ArrayBuffer);
  } else if (typeof value === 'object' && value)
    for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}

holdLifeLock();
self.addEventListener('message', ({ data: { name, input, isSilent } }: MessageEvent<JobRequest>) => {
  if (isSilent) return void inlineExecutor.run(name, input);
  inlineExecutor.run(name, input, { onProgress: (fraction) => reply({ kind: 'progress', fraction }) }).then(
    (result) => reply({ kind: 'done', result }),
    (error: unknown) =>
      reply({ kind: 'failed', message: error instanceof Error ? error.message : String(error) }),
  );
});
