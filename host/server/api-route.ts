import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { httpCall } from '../../shared/host/calls.ts';
import { maxFileBytes, tooLarge } from '../../shared/host/files.ts';
import { failure, type HostFailure, type HostResult } from '../../shared/host/result.ts';
import type { Dispatch } from '../dispatch.ts';

/** Everything is checked before a byte of the body is read. */
export async function answerCall(
  request: IncomingMessage,
  response: ServerResponse,
  { token, dispatch }: { token: string; dispatch: Dispatch },
): Promise<void> {
  const { headers } = request;
  if (request.method !== 'POST')
    return refuse(response, 405, failure('bad-request', 'Calls are sent by POST.'));
  if (!isToken(headers[httpCall.tokenHeader], token)) {
    const message = 'This page may not use the server. Open the whole address that "formwork serve" printed.';
    return refuse(response, 401, failure('disconnected', message));
  }
  // Node reads no more than the stated length, so a cap on that is a cap on the body.
  if (headers['content-length'] === undefined) {
    return refuse(response, 411, failure('bad-request', 'A call must state its length.'));
  }
  if (Number(headers['content-length']) > maxFileBytes) {
    return refuse(response, 413, { ok: false, problem: tooLarge('The file') });
  }
  const call = parseCall(headers[httpCall.callHeader]);
  if (!call) return refuse(response, 400, failure('bad-request', 'The call could not be read.'));

  const bytes = await buffer(request);
  send(response, 200, await dispatch(call.method, { ...call.args, bytes }));
}

export function refuse(response: ServerResponse, status: number, result: HostFailure): void {
  response.setHeader('connection', 'close');
  send(response, status, result);
}

function send(response: ServerResponse, status: number, result: HostResult<unknown>): void {
  const [type, body] =
    result.ok && result.value instanceof Uint8Array
      ? [httpCall.bytesType, result.value]
      : ['application/json', JSON.stringify(result)];
  response.statusCode = status;
  response.setHeader('content-type', type).setHeader('cache-control', 'no-store').end(body);
}

export function isToken(header: unknown, token: string): boolean {
  const [given, wanted] = [Buffer.from(String(header)), Buffer.from(token)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

function parseCall(header: unknown): { method?: unknown; args?: object } | null {
  try {
    return JSON.parse(decodeURIComponent(String(header)));
  } catch {
    return null;
  }
}
