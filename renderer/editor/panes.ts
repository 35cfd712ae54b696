import { create } from 'zustand';
import { cornersOfBounds } from '../../shared/math/bounds.ts';
import { add, dot, scale, subtract, ZERO, type Vec3 } from '../../shared/math/vector.ts';
import type { Camera, OrthographicCamera } from '../../shared/view/camera.ts';
import { camera, plan } from './camera.ts';
import { openLevel } from './open-level.ts';
import { useViewSettings, type Facing, type Layout } from './view-settings.ts';

export type PlanFacing = Exclude<Facing, 'perspective'>;

/** A part of the canvas, in pixels from its top left corner. */
export interface Pane {
  readonly facing: Facing;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const LAYOUT_LABELS: Readonly<Record<Layout, string>> = {
  perspective: 'Perspective',
  top: 'Top',
  front: 'Front',
  side: 'Side',
  four: 'Four Views',
};

/** From the plan's centre toward the eye. */
export const LOOKS_FROM: Readonly<Record<PlanFacing, Vec3>> = {
  top: [0, 1, 0],
  front: [0, 0, 1],
  side: [1, 0, 0],
};
export const PLAN_FACINGS = Object.keys(LOOKS_FROM) as PlanFacing[];

/** In reading order. Front shares its width with Top above it, and its height with Side beside it. */
const FOUR_UP: readonly Facing[] = ['top', 'perspective', 'front', 'side'];
/** Room in front of the level for markers, and for what is being drawn or moved toward the eye. */
const STANDOFF_METRES = 500;

export const facingsOf = (layout: Layout): readonly Facing[] => (layout === 'four' ? FOUR_UP : [layout]);

/** The panes on show. A drawing buffer is split at whole pixels, by `round`. */
export function panesIn(
  [width, height]: readonly [number, number],
  round = (pixels: number): number => pixels,
): Pane[] {
  const { layout } = useViewSettings.getState();
  if (layout !== 'four') return [{ facing: layout, left: 0, top: 0, width, height }];
  const [middleX, middleY] = [round(width / 2), round(height / 2)];
  return FOUR_UP.map((facing, at) => ({
    facing,
    left: at % 2 === 0 ? 0 : middleX,
    top: at < 2 ? 0 : middleY,
    width: at % 2 === 0 ? middleX : width - middleX || 1,
    height: at < 2 ? middleY : height - middleY || 1,
  }));
}

/** The pane that the pointer was last over. */
export const usePointedPane = create<Facing>(() => 'perspective');

/** The pane that takes the keys. */
export function activeFacing(): Facing {
  const { layout } = useViewSettings.getState();
  return layout === 'four' ? usePointedPane.getState() : layout;
}

export const activeCamera = (): Camera | OrthographicCamera => cameraOf(activeFacing());

/** An orthographic eye stands in front of the whole level, so that nothing is cut away. */
export function cameraOf(facing: Facing): Camera | OrthographicCamera {
  if (facing === 'perspective') return camera();
  const { centre, span } = plan();
  const toEye = LOOKS_FROM[facing];
  const { bounds } = openLevel().world;
  const heights = [ZERO, ...(bounds ? cornersOfBounds(bounds) : [])].map((point) => dot(point, toEye));
  // The depth of the centre is left out, so that a pan in one pane costs no pass in a pane that it slides into.
  const target = subtract(centre, scale(toEye, dot(centre, toEye)));
  return { eye: add(target, scale(toEye, Math.max(...heights) + span + STANDOFF_METRES)), target, span };
}
