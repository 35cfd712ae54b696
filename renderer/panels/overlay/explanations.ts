import type { ClusterReport } from '../../../shared/view/cluster-report.ts';
import type { Reason } from '../../../shared/view/reasons.ts';
import type { DetailMode } from '../../../shared/view/view-options.ts';
import type { ViewStats } from '../../../shared/view/view-stats.ts';
import { measure } from '../../ui/figures.ts';

const incompatibility = (detail: DetailMode): string =>
  detail === 'off'
    ? 'Detail is Off.'
    : `The material opts out of detail${detail === 'auto' ? ', or the solid is a thin sheet, which Auto leaves out' : ''}.`;

export function whyClassified({ reason, featurePixels }: ClusterReport, detail: DetailMode): string {
  const edge = `A hat’s edge would cover ${measure(featurePixels)}\u00a0px`;
  const sentences: Record<Reason, string> = {
    offScreen: 'It is outside the culling camera’s view.',
    occluded: 'It is proven to lie behind other solids.',
    replaced: 'It is a parent, drawn in place of the meshlets that it was made from.',
    incompatible: incompatibility(detail),
    belowThreshold: `${edge}, and detail starts above 1 px.`,
    backFacing: 'It is turned away from the eye.',
    budget: `${edge}, but nearer meshlets used up the patch budget.`,
    selected: `${edge} and it faces the eye, so it gets a patch.`,
  };
  return sentences[reason];
}

/** Of the reasons that meshlets in view have, the one nearest to getting a patch. */
export function whyNoPatches({ reasons }: ViewStats, detail: DetailMode, building: boolean): string {
  if (detail === 'off') return 'Detail is Off. Set it to Auto or On.';
  if (reasons.selected > 0) return building ? 'They are being built.' : 'They could not be built.';
  if (reasons.budget > 0) return 'The patch budget has no room for any meshlet in view.';
  if (reasons.replaced > 0)
    return 'Solids in view are simplified or too far away. Move closer, or turn on Draw From Meshlets.';
  if (reasons.belowThreshold > 0)
    return 'Everything is too far away for a hat to cover a pixel. Move closer.';
  if (reasons.incompatible > 0) return incompatibility(detail);
  return reasons.backFacing > 0 ? 'Every meshlet in view is turned away.' : 'No solid is in view.';
}
