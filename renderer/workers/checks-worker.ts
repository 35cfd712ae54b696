import { Checker, type CheckOrder, type CheckReport, type LevelUpdate } from '../../shared/checks/checker.ts';
import { holdLifeLock } from './crashes.ts';

// Unlike the pool's workers it keeps what it has found, so it serves one level and ends with it.

export type ChecksRequest = { readonly update: LevelUpdate } | { readonly order: CheckOrder };
/** Each request gets one reply. That of an update is empty. */
export interface ChecksReply {
  readonly report?: CheckReport;
  readonly failure?: string;
}

const checker = new Checker();

async function answer(request: ChecksRequest): Promise<ChecksReply> {
  if ('order' in request) return { report: await checker.run(request.order) };
  checker.update(request.update);
  return {};
}

holdLifeLock();
self.addEventListener('message', ({ data }: MessageEvent<ChecksRequest>) => {
  answer(data).then(
    (reply) =>
      self.postMessage(reply, {
        transfer: reply.report?.picture ? [reply.report.picture.corners.buffer as ArrayBuffer] : [],
      }),
    (error: unknown) =>
      self.postMessage({ failure: error instanceof Error ? error.message : String(error) }, { transfer: [] }),
  );
});
