import type { Bytes } from '../../host/calls.ts';
import { during, type Steps } from '../../work/steps.ts';
import { requireExportSize, type TextChunks } from '../text-chunks.ts';
import type { BinaryPlan } from './binary-plan.ts';

// Both take JSON that lacks its buffer and its last brace.

const [GLB_MAGIC, JSON_CHUNK, BINARY_CHUNK] = [0x46_54_6c_67, 0x4e_4f_53_4a, 0x00_4e_49_42];
const [FILE_HEAD_BYTES, CHUNK_HEAD_BYTES] = [12, 8];
/** A multiple of three, so that only the last run is padded. */
const BASE64_RUN_BYTES = 3 << 13;

export function* packGlb(json: TextChunks, plan: BinaryPlan): Steps<Bytes> {
  const { byteLength } = plan;
  json.write(byteLength > 0 ? `,"buffers":[{"byteLength":${byteLength}}]}` : '}');
  json.write(' '.repeat(-json.byteLength & 3));
  const jsonStart = FILE_HEAD_BYTES + CHUNK_HEAD_BYTES;
  const jsonEnd = jsonStart + json.byteLength;
  const total = jsonEnd + (byteLength > 0 ? CHUNK_HEAD_BYTES + byteLength : 0);
  requireExportSize(total);
  const file = new Uint8Array(total);
  new Uint32Array(file.buffer).set([GLB_MAGIC, 2, total, json.byteLength, JSON_CHUNK]);
  yield* during(0, 0.2, json.copyInto(file, jsonStart));
  if (byteLength === 0) return file;
  new Uint32Array(file.buffer, jsonEnd).set([byteLength, BINARY_CHUNK]);
  yield* during(0.2, 1, plan.fill(file.subarray(jsonEnd + CHUNK_HEAD_BYTES)));
  return file;
}

/** The buffer is embedded, so that the export is one file, which is replaced whole or not at all. */
export function* packGltf(json: TextChunks, plan: BinaryPlan): Steps<Bytes> {
  const { byteLength } = plan;
  requireExportSize(json.byteLength + (4 * byteLength) / 3);
  if (byteLength > 0) {
    const binary = new Uint8Array(byteLength);
    yield* during(0, 0.2, plan.fill(binary));
    json.write(`,"buffers":[{"byteLength":${byteLength},"uri":"data:application/octet-stream;base64,`);
    for (let at = 0; at < byteLength; at += BASE64_RUN_BYTES) {
      json.write(btoa(Reflect.apply(String.fromCharCode, null, binary.subarray(at, at + BASE64_RUN_BYTES))));
      yield 0.2 + (0.7 * at) / byteLength;
    }
    json.write('"}]');
  }
  json.write('}\n');
  return yield* during(0.9, 1, json.toBytes());
}
