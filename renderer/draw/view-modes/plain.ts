import { onlyVariant, type ViewMode } from './view-mode.ts';

export const plain: ViewMode = {
  id: 'plain',
  label: 'Plain',
  description: 'One light and nothing else: the fastest view.',
  forDesign: true,
  finish: 'bare',
  patches: 'relief',
  variants: onlyVariant('return material;'),
};
