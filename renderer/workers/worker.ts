import { inlineExecutor } from '../../shared/work/jobs.ts';
import type { JobReply, JobRequest } from './protocol.ts';

function reply(message: JobReply): void {
  self.postMessage(message, { transfer: [...buffersIn(message, new Set())] });
}

function buffersIn(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value)
    for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}

self.addEventListener('message', ({ data: { name, input } }: MessageEvent<JobRequest>) => {
  inlineExecutor.run(name, input, { onProgress: (fraction) => reply({ kind: 'progress', fraction }) }).then(
    (result) => reply({ kind: 'done', result }),
    (error: unknown) =>
      reply({ kind: 'failed', message: error instanceof Error ? error.message : String(error) }),
  );
});
