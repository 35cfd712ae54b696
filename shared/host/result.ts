export type HostProblemKind =
  | 'not-found'
  /** Somebody else wrote the file since it was read. Ask, then save again with `overwrite`. */
  | 'changed-on-disk'
  /** The name is taken. Ask, then choose it again with `replace`. */
  | 'exists'
  /** The file or its folder may not be read or written. */
  | 'not-permitted'
  | 'no-space'
  | 'too-large'
  | 'outside-folder'
  /** The call itself is wrong: an unknown handle, a URL in place of a path, the wrong kind of file. */
  | 'bad-request'
  /** The server has stopped, or this page does not hold its token. */
  | 'disconnected'
  | 'failed';

export interface HostProblem {
  readonly kind: HostProblemKind;
  /** Whole sentences that name the file, ready to show. */
  readonly message: string;
}

export interface HostFailure {
  readonly ok: false;
  readonly problem: HostProblem;
}

export type HostResult<Value> = { readonly ok: true; readonly value: Value } | HostFailure;

export function success<Value>(value: Value): HostResult<Value> {
  return { ok: true, value };
}

export function failure(kind: HostProblemKind, message: string): HostFailure {
  return { ok: false, problem: { kind, message } };
}
