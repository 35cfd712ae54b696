import { encode } from 'fast-png';
import type { Bytes } from '../../host/calls.ts';
import type { Steps } from '../../work/steps.ts';
import type { Written } from '../format.ts';
import { bakeWhole, type TerrainRequest } from './whole-bake.ts';

const WHITE = 65_535;

/** Black and white are whole metres, so that they are easy to type into an engine. */
export function* writeHeightMap({ terrain, name, texels: longerSide }: TerrainRequest): Steps<Written> {
  const { columns, rows, texels } = yield* bakeWhole(terrain, longerSide);
  const data = new Uint16Array(columns * rows);
  let [black, white] = [Infinity, -Infinity];
  for (let at = 0; at < texels.length; at += 4) {
    black = Math.min(black, Math.floor(texels[at]));
    white = Math.max(white, Math.ceil(texels[at]), black + 1);
  }
  yield 1;
  for (let at = 0; at < data.length; at++)
    data[at] = Math.round((WHITE * (texels[4 * at] - black)) / (white - black));
  yield 1;
  const note = `Black is ${black} m and white is ${white} m, over ${terrain.size[0]} by ${terrain.size[2]} m.`;
  const image = {
    width: columns,
    height: rows,
    data,
    depth: 16,
    channels: 1,
    text: { Description: note },
  } as const;
  return { files: [{ name, contents: encode(image, { zlib: { level: 0 } }) as Bytes }], notes: [note] };
}
