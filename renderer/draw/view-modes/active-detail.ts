import { glslColour } from '../glsl.ts';
import { HAT_COLOURS, MIRRORED_HAT_COLOUR } from '../surface-fragment.ts';
import { onlyVariant, type ViewMode } from './view-mode.ts';

const DIMMED = '#484d57';

export const activeDetail: ViewMode = {
  id: 'active-detail',
  label: 'Active Detail',
  description: 'The hat patches alone, over a dimmed level.',
  finish: 'diagram',
  patches: 'hats',
  itemPerCluster: true,
  variants: onlyVariant(`return ${glslColour(DIMMED)};`, [
    { label: 'Hat', colours: HAT_COLOURS },
    { label: 'Mirrored hat', colours: [MIRRORED_HAT_COLOUR] },
    { label: 'No patch', colours: [DIMMED] },
  ]),
};
