import { glslPalette } from '../glsl.ts';
import { ASSORTED_COLOURS } from './meshlet-colors.ts';
import type { ViewMode } from './view-mode.ts';

/** From meshlets up. They darken as they go, so the order reads without hue. */
export const LEVEL_COLOURS = ['#c9e8ef', '#86d18a', '#2fb0a0', '#3a8fd6', '#6a5fd0', '#9b3fa8', '#8a2b55'];

const labelOf = (level: number): string =>
  level === 0 ? 'Level 0: meshlets' : `Level ${level}${level === LEVEL_COLOURS.length - 1 ? ' and up' : ''}`;

export const clusterHierarchy: ViewMode = {
  id: 'cluster-hierarchy',
  label: 'Cluster Hierarchy',
  description: 'The level that each cluster is drawn from. Shades tell groups and clusters apart.',
  finish: 'diagram',
  itemPerCluster: true,
  forcesLevel: true,
  variants: [
    {
      id: 'level',
      label: 'Level',
      legend: LEVEL_COLOURS.map((colour, level) => ({ label: labelOf(level), colours: [colour] })),
      colourRule: `
        float shade = 0.22 * fract(float(groupOf(item)) * 0.618) + 0.1 * fract(float(clusterOf(item)) * 0.382);
        return ${glslPalette(LEVEL_COLOURS, 'levelOf(item)')} * (1.0 - shade);`,
    },
    {
      id: 'group',
      label: 'Group',
      legend: [{ label: 'Groups', colours: ASSORTED_COLOURS }],
      colourRule: 'return distinctColour(groupOf(item), seed);',
    },
  ],
};
