import type { HostProblemKind } from '../../shared/host/result.ts';
import { errorCode, Refusal } from '../refusal.ts';

const causes: Readonly<Record<string, readonly [HostProblemKind, string]>> = {
  ENOENT: ['not-found', 'there is no such file or folder'],
  ENOTDIR: ['not-found', 'there is no such folder'],
  EACCES: ['not-permitted', 'permission was denied'],
  EPERM: ['not-permitted', 'permission was denied'],
  EROFS: ['not-permitted', 'the disk is read-only'],
  ENOSPC: ['no-space', 'the disk is full'],
  EDQUOT: ['no-space', 'the disk quota is used up'],
  EFBIG: ['no-space', 'the system does not allow a file this large'],
  EBUSY: ['failed', 'another program is using it'],
  ELOOP: ['failed', 'its links form a loop'],
  ENAMETOOLONG: ['bad-request', 'the name is too long'],
};

/** Turns the system's errors into refusals that begin "Could not `attempt`". */
export async function attempting<Value>(attempt: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    const [kind, cause] = causes[code] ?? ['failed', `the system reported ${code}`];
    throw new Refusal(kind, `Could not ${attempt}: ${cause}.`);
  }
}

export async function unlessMissing<Value>(pending: Promise<Value>): Promise<Value | null> {
  try {
    return await pending;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  }
}
