import { onlyVariant, type ViewMode } from './view-mode.ts';

const WIRE = '#cfe3f5';

export const wireframe: ViewMode = {
  id: 'wireframe',
  label: 'Wireframe',
  description: 'The triangles that are really drawn, patches aside.',
  forDesign: true,
  finish: 'diagram',
  wires: WIRE,
  variants: onlyVariant('return material * 0.4;', [{ label: 'Triangle edge', colours: [WIRE] }]),
};
