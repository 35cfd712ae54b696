export const DETAIL_MODES = ['auto', 'on', 'off'] as const;
export type DetailMode = (typeof DETAIL_MODES)[number];

export interface ViewOptions {
  readonly detail: DetailMode;
  /** Test solids against those in front of them. An orthographic view never does. */
  readonly occlusion: boolean;
  /** Draw meshlets only, never their parents. */
  readonly leavesOnly: boolean;
  /** Draw what was culled as well, each cluster marked with its reason. */
  readonly keepCulled: boolean;
  /** Keep the faces that are turned away, for a picture that shows edges through solids. */
  readonly seeThrough: boolean;
  /** Give each cluster a draw item of its own, so that it can be coloured and asked about. */
  readonly itemPerCluster: boolean;
  /** Draw triggers and colliders, which a player never sees. */
  readonly veils: boolean;
  /** Draw the selected solids from this level of their hierarchy, whatever their distance. */
  readonly forcedLevel: number | undefined;
}

export const DEFAULT_VIEW_OPTIONS: ViewOptions = {
  detail: 'auto',
  occlusion: true,
  leavesOnly: false,
  keepCulled: false,
  seeThrough: false,
  itemPerCluster: false,
  veils: true,
  forcedLevel: undefined,
};

/** Every meshlet at full detail: the picture that any culled one is held against. */
export const UNCULLED: Partial<ViewOptions> = { occlusion: false, leavesOnly: true, keepCulled: true };
