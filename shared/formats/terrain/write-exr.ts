import type { Steps } from '../../work/steps.ts';
import type { Written } from '../format.ts';
import { bakeWhole, type TerrainRequest } from './whole-bake.ts';

const [MAGIC, VERSION, FLOAT_CHANNEL] = [20_000_630, 2, 2];
/** A file lists its channels by name, so the last of a texel comes first. */
const CHANNELS = ['A', 'B', 'G', 'R'];

const text = (value: string): number[] => [...new TextEncoder().encode(`${value}\0`)];
const integers = (...values: number[]): number[] => [...new Uint8Array(Int32Array.from(values).buffer)];
const floats = (...values: number[]): number[] => [...new Uint8Array(Float32Array.from(values).buffer)];
const attribute = (name: string, type: string, value: number[]): number[] => [
  ...text(name),
  ...text(type),
  ...integers(value.length),
  ...value,
];

/** Uncompressed scan lines of 32-bit floats. three's exporter would hold the window still for all of it. */
export function* writeExr({ terrain, name, texels: longerSide }: TerrainRequest): Steps<Written> {
  const { columns, rows, texels } = yield* bakeWhole(terrain, longerSide);
  const window = integers(0, 0, columns - 1, rows - 1);
  const channels = CHANNELS.flatMap((channel) => [...text(channel), ...integers(FLOAT_CHANNEL, 0, 1, 1)]);
  const header = [
    ...integers(MAGIC, VERSION),
    ...attribute('channels', 'chlist', [...channels, 0]),
    ...attribute('compression', 'compression', [0]),
    ...attribute('dataWindow', 'box2i', window),
    ...attribute('displayWindow', 'box2i', window),
    ...attribute('lineOrder', 'lineOrder', [0]),
    ...attribute('pixelAspectRatio', 'float', floats(1)),
    ...attribute('screenWindowCenter', 'v2f', floats(0, 0)),
    ...attribute('screenWindowWidth', 'float', floats(1)),
    0,
  ];
  const [firstLine, lineBytes] = [header.length + 8 * rows, 8 + 16 * columns];
  const contents = new Uint8Array(firstLine + rows * lineBytes);
  const view = new DataView(contents.buffer);
  contents.set(header);
  for (let row = 0; row < rows; row++) {
    let at = firstLine + row * lineBytes;
    view.setBigUint64(header.length + 8 * row, BigInt(at), true);
    contents.set(integers(row, 16 * columns), at);
    at += 8;
    for (let channel = 3; channel >= 0; channel--) {
      for (let column = 0; column < columns; column++, at += 4)
        view.setFloat32(at, texels[4 * (row * columns + column) + channel], true);
    }
    yield 1;
  }
  return { files: [{ name, contents }], notes: [] };
}
