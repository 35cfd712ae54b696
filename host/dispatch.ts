import { z } from 'zod';
import type { ArgumentsOf, Bytes, Method, ValueOf } from '../shared/host/calls.ts';
import { maxFileBytes } from '../shared/host/files.ts';
import { failure, success, type HostResult } from '../shared/host/result.ts';
import { problemOf } from './refusal.ts';

export interface Handler<Args, Value> {
  readonly args: z.ZodType<Args>;
  run(args: Args): Value | Promise<Value>;
}

export type Handlers<Group> = {
  readonly [Name in keyof Group & Method]: Handler<ArgumentsOf<Name>, ValueOf<Name>>;
};

/** Takes whatever a page sent, and never rejects. */
export type Dispatch = (method: unknown, args: unknown) => Promise<HostResult<unknown>>;

export const noArguments = z.object({});
export const pathArgument = z.string().regex(/^[^\0]*$/, 'A path cannot hold a null character');
export const levelArgument = z.string().nullable();
export const bytesArgument = z.custom<Bytes>(
  (value) => value instanceof Uint8Array && value.length <= maxFileBytes,
  `Expected at most ${maxFileBytes} bytes`,
);

export function createDispatch(handlers: Readonly<Record<string, Handler<unknown, unknown>>>): Dispatch {
  const byMethod = new Map<unknown, Handler<unknown, unknown>>(Object.entries(handlers));
  return async (method, args) => {
    const handler = byMethod.get(method);
    if (!handler) return failure('bad-request', `This host has no call named ${JSON.stringify(method)}.`);
    const parsed = handler.args.safeParse(args);
    if (!parsed.success) {
      return failure('bad-request', `Wrong arguments to ${method}: ${z.prettifyError(parsed.error)}`);
    }
    try {
      return success(await handler.run(parsed.data));
    } catch (error) {
      return { ok: false, problem: problemOf(error) };
    }
  };
}
