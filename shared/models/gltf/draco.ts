// oxlint-disable-next-line typescript/triple-slash-reference -- every runtime that compiles this file needs them
/// <reference path="./draco-modules.d.ts" />
import { BufferUtils } from '@gltf-transform/core';
import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import wasmDataUri from 'draco3dgltf/draco_decoder_gltf.wasm?url&inline';

/** The WASM is part of this chunk, so a worker and the command line load it alike, and neither fetches it. */
export const newDracoDecoder = (): Promise<unknown> =>
  createDecoder({ wasmBinary: BufferUtils.createBufferFromDataURI(wasmDataUri) });
