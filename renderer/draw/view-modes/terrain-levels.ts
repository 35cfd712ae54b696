import { glslColour, glslPalette } from '../glsl.ts';
import { LEVEL_COLOURS } from './cluster-hierarchy.ts';
import { onlyVariant, type ViewMode } from './view-mode.ts';

export const NOT_TERRAIN = { label: 'Not terrain', colours: ['#484d57'] };

const labelOf = (above: number): string =>
  above === 0 ? 'At the floor' : `${above}${above === LEVEL_COLOURS.length - 1 ? ' or more' : ''} above it`;

export const terrainLevels: ViewMode = {
  id: 'terrain-levels',
  label: 'Terrain Levels',
  description: 'How many levels each terrain patch lies above the detail floor. Shades tell patches apart.',
  finish: 'diagram',
  variants: onlyVariant(
    `
#ifdef TERRAIN
    float shade = 0.3 * float((seed * 2654435769u) >> 24) / 255.0;
    return ${glslPalette(LEVEL_COLOURS, 'max(patchFloor(), patchLevel()) - patchLevel()')} * (1.0 - shade);
#else
    return ${glslColour(NOT_TERRAIN.colours[0])};
#endif`,
    [...LEVEL_COLOURS.map((colour, above) => ({ label: labelOf(above), colours: [colour] })), NOT_TERRAIN],
  ),
};
