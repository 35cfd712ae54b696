import type { HostProblem, HostProblemKind } from '../shared/host/result.ts';

/** A problem on its way up to `dispatch` or the command line, which report it without a stack. */
export class Refusal extends Error {
  readonly kind: HostProblemKind;

  constructor(kind: HostProblemKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

export function problemOf(error: unknown): HostProblem {
  return {
    kind: error instanceof Refusal ? error.kind : 'failed',
    message: error instanceof Error ? error.message : String(error),
  };
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
