import { glslColour } from '../glsl.ts';
import { REACHED_COLOUR, UNREACHED_COLOUR } from '../walk-scene.ts';
import { onlyVariant, type ViewMode } from './view-mode.ts';

const NO_GROUND = '#737984';

export const walkable: ViewMode = {
  id: 'walkable',
  label: 'Walkable',
  description: 'Where the player can get from the spawn. Without a spawn, all is grey.',
  forDesign: true,
  finish: 'diagram',
  showsWalk: true,
  variants: onlyVariant(`return ${glslColour(NO_GROUND)};`, [
    { label: 'Can be reached', colours: [REACHED_COLOUR] },
    { label: 'Out of reach', colours: [UNREACHED_COLOUR] },
    { label: 'No room, or far off', colours: [NO_GROUND] },
  ]),
};
