import type { Reason } from '../../../shared/view/reasons.ts';

export interface LegendEntry {
  readonly label: string;
  /** As `#rrggbb`. Several stand for a range, or for "any of these". */
  readonly colours: readonly string[];
  /** The legend shows the live count of meshlets with this reason. */
  readonly reason?: Reason;
}

export interface ViewVariant {
  readonly id: string;
  readonly label: string;
  readonly legend: readonly LegendEntry[];
  /** GLSL: the body of a function of the draw `item`, its `material` colour and its solid's `seed`. */
  readonly colourRule: string;
  /** GLSL: the body of a function that returns the finished colour of a pixel of terrain, from its `ground`. */
  readonly groundRule?: string;
}

/**
 * `scenic` has the sky, daylight and the metre grid; `diagram` has a dark ground and even light; `bare`
 * has one light and nothing else; `additive` sums colours with no depth test.
 */
export type Finish = 'scenic' | 'diagram' | 'bare' | 'additive';

/** A way to colour the one draw list. */
export interface ViewMode {
  readonly id: string;
  readonly label: string;
  /** One sentence on how to read the picture. */
  readonly description: string;
  /** It shows the level to its designer. The others are diagnostics of the engine, and are listed apart. */
  readonly forDesign?: true;
  readonly finish: Finish;
  /** A scenic mode that has the level's own light in place of daylight. */
  readonly isLit?: true;
  /** A lit mode that shows the bricks and probes of the field in place of its light. */
  readonly showsProbes?: true;
  /** The first is the default. */
  readonly variants: readonly ViewVariant[];
  /** Patches are drawn as relief, or coloured by hat, or (if absent) built and counted but not drawn. */
  readonly patches?: 'relief' | 'hats';
  /** Each cluster is a draw item of its own, with its numbers, and can be hovered. */
  readonly itemPerCluster?: true;
  /** Under Freeze View, culled clusters are drawn too. */
  readonly showsCulled?: true;
  /** The selection can be forced to one level of its hierarchy. */
  readonly forcesLevel?: true;
  /** The navigation mesh is drawn over the surface. */
  readonly showsWalk?: true;
  /** Triangle edges are drawn over the surface, in this colour. */
  readonly wires?: string;
}

export const onlyVariant = (colourRule: string, legend: readonly LegendEntry[] = []): ViewVariant[] => [
  { id: 'default', label: 'Default', legend, colourRule },
];
