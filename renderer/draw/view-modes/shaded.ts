import { onlyVariant, type ViewMode } from './view-mode.ts';

export const shaded: ViewMode = {
  id: 'shaded',
  label: 'Shaded',
  description: 'Daylight, edges, and a one-metre grid on every surface.',
  forDesign: true,
  finish: 'scenic',
  patches: 'relief',
  variants: onlyVariant('return material;'),
};
