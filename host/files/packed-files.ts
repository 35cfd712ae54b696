import { z } from 'zod';
import type { Bytes, PackedFiles } from '../../shared/host/calls.ts';
import { bytesArgument, pathArgument } from '../dispatch.ts';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Bytes;
}

export const packedArguments = z
  .object({
    files: z.array(z.object({ name: pathArgument, size: z.int().nonnegative() })),
    bytes: bytesArgument,
  })
  .refine(
    ({ files, bytes }) => files.reduce((sum, { size }) => sum + size, 0) === bytes.length,
    'The sizes must add up to the bytes sent',
  );

export function unpack({ files, bytes }: PackedFiles): NamedBytes[] {
  let end = 0;
  return files.map(({ name, size }) => ({ name, bytes: bytes.subarray(end, (end += size)) }));
}
