import type { PatchState } from '../../../shared/detail/detail-layer.ts';
import { HEAT_OCTAVES } from '../../../shared/view/feature-size.ts';
import { REASONS, type Reason } from '../../../shared/view/reasons.ts';
import { PATCH_STATES } from '../../../shared/view/world-view.ts';
import { glslPalette } from '../glsl.ts';
import type { ViewMode } from './view-mode.ts';

interface Swatch {
  readonly label: string;
  readonly colour: string;
}

/** The hues are Okabe and Ito's, which colour-blind eyes tell apart. */
export const REASON_SWATCHES: Readonly<Record<Reason, Swatch>> = {
  offScreen: { label: 'Off screen', colour: '#666b75' },
  occluded: { label: 'Occluded', colour: '#d55e00' },
  replaced: { label: 'Replaced', colour: '#cc79a7' },
  incompatible: { label: 'Incompatible', colour: '#d9dbe0' },
  belowThreshold: { label: 'Below threshold', colour: '#0072b2' },
  backFacing: { label: 'Back-facing', colour: '#56b4e9' },
  budget: { label: 'Over budget', colour: '#f0e442' },
  selected: { label: 'Selected', colour: '#009e73' },
};

const STATE_SWATCHES: Readonly<Record<PatchState, Swatch>> = {
  none: { label: 'No patch wanted', colour: '#666b75' },
  building: { label: 'Building', colour: '#f0e442' },
  ready: { label: 'Ready', colour: '#009e73' },
  failed: { label: 'Failed', colour: '#d55e00' },
};

const COLD = ['#1b2a6b', '#4f8fd0'];
const HOT = ['#fbe38a', '#d1402a'];
const EXTREME = 2 ** HEAT_OCTAVES;

export const einsteinClassification: ViewMode = {
  id: 'einstein-classification',
  label: 'Einstein Classification',
  description: 'Why each meshlet does or does not get hat detail. Freeze View shows the culled ones.',
  finish: 'diagram',
  itemPerCluster: true,
  showsCulled: true,
  variants: [
    {
      id: 'reason',
      label: 'Reason',
      legend: REASONS.map((reason) => ({
        label: REASON_SWATCHES[reason].label,
        colours: [REASON_SWATCHES[reason].colour],
        reason,
      })),
      colourRule: `return ${glslPalette(
        REASONS.map((reason) => REASON_SWATCHES[reason].colour),
        'reasonOf(item)',
      )};`,
    },
    {
      id: 'pixels',
      label: 'Projected pixels',
      legend: [
        { label: `1/${EXTREME} to 1 px: no detail`, colours: COLD },
        { label: `1 to ${EXTREME} px: eligible`, colours: HOT },
      ],
      colourRule: `
        uint side = 2u * (heatOf(item) >> 7);
        vec3 from = ${glslPalette([...COLD, ...HOT], 'side')};
        return mix(from, ${glslPalette([...COLD, ...HOT], 'side + 1u')}, float(heatOf(item) & 127u) / 127.0);`,
    },
    {
      id: 'build-state',
      label: 'Build state',
      legend: PATCH_STATES.map((state) => ({
        label: STATE_SWATCHES[state].label,
        colours: [STATE_SWATCHES[state].colour],
      })),
      colourRule: `return ${glslPalette(
        PATCH_STATES.map((state) => STATE_SWATCHES[state].colour),
        'patchStateOf(item)',
      )};`,
    },
  ],
};
