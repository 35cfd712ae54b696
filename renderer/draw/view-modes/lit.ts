import { onlyVariant, type ViewMode } from './view-mode.ts';

export const lit: ViewMode = {
  id: 'lit',
  label: 'Lit',
  description: 'The level under its own sky, sun and lamps, with bounce light.',
  forDesign: true,
  finish: 'scenic',
  isLit: true,
  patches: 'relief',
  variants: onlyVariant('return material;'),
};
