import { BRICK_COLOURS, BURIED_COLOUR, UNFILLED_COLOUR } from '../light/probe-scene.ts';
import { onlyVariant, type ViewMode } from './view-mode.ts';

export const probeBricks: ViewMode = {
  id: 'probe-bricks',
  label: 'Probe Bricks',
  description: 'Bounce light is kept in bricks of probes, finest beside surfaces and near the camera.',
  finish: 'scenic',
  isLit: true,
  showsProbes: true,
  variants: onlyVariant('return material;', [
    { label: '2 m to 32 m bricks', colours: BRICK_COLOURS },
    { label: 'Probe, as lit', colours: ['#30343c', '#c9d3e2'] },
    { label: 'Buried probe', colours: [BURIED_COLOUR] },
    { label: 'Unfilled probe', colours: [UNFILLED_COLOUR] },
  ]),
};
