import { glslColour, glslPalette } from '../glsl.ts';
import { onlyVariant, type ViewMode } from './view-mode.ts';

export const NOT_TERRAIN = { label: 'Not terrain', colours: ['#484d57'] };

/** Four levels a row. Levels that are next to each other differ in lightness as well as in hue. */
// prettier-ignore
const ROWS = [
  { label: 'Levels 0 to 3', colours: ['#4a55b8', '#56b4e9', '#1f8f78', '#a9dc76'] },
  { label: 'Levels 4 to 7', colours: ['#c99a1c', '#fbe38a', '#d55e00', '#f5a9a0'] },
  { label: 'Levels 8 to 11 and up', colours: ['#b03a7a', '#d9a8f0', '#7a5aa8', '#f2f2f2'] },
];
const COLOURS = ROWS.flatMap(({ colours }) => colours);

export const terrainLevels: ViewMode = {
  id: 'terrain-levels',
  label: 'Terrain Levels',
  description: 'The level of the quadtree that each terrain patch is from. Shades tell patches apart.',
  finish: 'diagram',
  variants: onlyVariant(
    `
#ifdef TERRAIN
    float shade = 0.2 * float((seed * 2654435769u) >> 24) / 255.0;
    return ${glslPalette(COLOURS, 'patchLevel()')} * (1.0 - shade);
#else
    return ${glslColour(NOT_TERRAIN.colours[0])};
#endif`,
    [...ROWS, NOT_TERRAIN],
  ),
};
