import { create } from 'zustand';
import type { Camera } from '../../shared/view/camera.ts';
import type { DetailMode } from '../../shared/view/view-options.ts';

export const FACINGS = ['perspective', 'top', 'front', 'side'] as const;
/** The way that a pane looks at the level. */
export type Facing = (typeof FACINGS)[number];

export const LAYOUTS = [...FACINGS, 'four'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** In stops. */
export const EXPOSURES = [-2, -1, 0, 1, 2, 3, 4] as const;

export interface ViewSettings {
  readonly layout: Layout;
  /** The id of a view mode. */
  readonly mode: string;
  /** The id of one of that mode's variants. Any other means its first. */
  readonly variant: string | undefined;
  readonly detail: DetailMode;
  /** Of the Lit view, in stops: each doubles the light that is shown. */
  readonly exposure: number;
  /** Off draws every meshlet at full detail, as a reference. */
  readonly culling: boolean;
  readonly occlusion: boolean;
  /** Whether triggers and colliders are drawn, and can be clicked. */
  readonly veils: boolean;
  /** Draw From Meshlets: the leaves, with no parents. */
  readonly leavesOnly: boolean;
  /** Near terrain is shaded from its formula, pixel by pixel. Without a GPU, baked tiles are far quicker. */
  readonly terrainFromFormula: boolean;
  /** The level of the hierarchy that the selection is drawn from in the Cluster Hierarchy view. */
  readonly forcedLevel: number | undefined;
  /** Freeze View: the camera that culling is held at while the eye flies free. */
  readonly frozen: Camera | undefined;
  /** Fixes the drawing buffer, in pixels. */
  readonly size: readonly [number, number] | undefined;
}

export const useViewSettings = create<ViewSettings>(() => ({
  layout: 'perspective',
  mode: 'shaded',
  variant: undefined,
  detail: 'auto',
  exposure: 0,
  culling: true,
  occlusion: true,
  veils: true,
  leavesOnly: false,
  terrainFromFormula: true,
  forcedLevel: undefined,
  frozen: undefined,
  size: undefined,
}));
