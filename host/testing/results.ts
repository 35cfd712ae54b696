import type { HostResult } from '../../shared/host/result.ts';

export function valueOf<Value>(result: HostResult<Value>) {
  if (!result.ok) throw new Error(result.problem.message);
  return result.value;
}

export const outcomeOf = (result: HostResult<unknown>) => (result.ok ? 'ok' : result.problem.kind);
export const encode = (text: string) => new TextEncoder().encode(text);
