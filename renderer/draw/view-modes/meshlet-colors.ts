import { onlyVariant, type ViewMode } from './view-mode.ts';

/** Stands in the legend for the shader's `distinctColour`. */
export const ASSORTED_COLOURS = ['#ff8080', '#56a5e8', '#c4d132', '#ff80e8', '#56e8b4'];

export const meshletColors: ViewMode = {
  id: 'meshlet-colors',
  label: 'Meshlet Colors',
  description: 'Each drawn cluster keeps a colour of its own.',
  finish: 'diagram',
  itemPerCluster: true,
  variants: onlyVariant('return distinctColour(clusterOf(item), seed);', [
    { label: 'Clusters', colours: ASSORTED_COLOURS },
  ]),
};
