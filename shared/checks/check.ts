import { tidy } from '../level/edits/tidy.ts';
import type { PlayerMetrics } from '../level/players.ts';
import { show } from '../level/problem.ts';
import { PART_MARK } from '../level/value-types.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Marker } from '../solids/marker.ts';
import type { Solid } from '../solids/solid.ts';
import type { LevelIndex, Placed } from './level-index.ts';
import type { NavMesh } from './walk/nav-mesh.ts';
import type { Reach } from './walk/reach.ts';

export type Severity = 'error' | 'warning' | 'info';

/** A change to one record. Without `fields`, the record is removed. */
export interface Fix {
  readonly label: string;
  readonly id: string;
  readonly fields?: Readonly<Record<string, unknown>>;
}

export interface Finding {
  readonly message: string;
  readonly position: Vec3;
  readonly ids: readonly string[];
  readonly fix?: Fix;
  /** It matters only if there is ground at each of these, and the player can get to one of them. */
  readonly approaches?: readonly Vec3[];
  /** It matters only if the player can get to the ground under this point. */
  readonly seenFrom?: Vec3;
  /** Findings of one check with the same likeness are told as one problem. */
  readonly likeness?: string;
}

export interface Problem extends Pick<Finding, 'message' | 'position' | 'ids' | 'fix'> {
  readonly check: string;
  readonly severity: Severity;
}

/** How far from its subject's bounds a check may look, so that an edit knows which findings to redo. */
export const NEIGHBOURHOOD_METRES = 0.05;

export interface Surroundings {
  readonly index: LevelIndex;
  readonly player: PlayerMetrics;
  /** The other solids that touch the subject's bounds, or all but do. */
  readonly neighbours: readonly Placed[];
}

export interface Walk {
  readonly mesh: NavMesh;
  readonly reach: Reach;
  readonly spawns: readonly Marker[];
  readonly goals: readonly Marker[];
}

/** A new check is one file in `rules/`, and one line in `checks.ts`. */
export interface Check {
  readonly id: string;
  readonly title: string;
  readonly severity: Severity;
  /** A solid that it finds fault with is put to no other check. */
  readonly supersedes?: true;
  /** Asked of each solid, and again only when something within `passageMetres` of it changes. */
  ofSolid?(subject: Placed, surroundings: Surroundings): readonly Finding[];
  /** Asked after every change. */
  ofWalk?(walk: Walk): Promise<readonly Finding[]>;
}

/** How far the walls of a passage, or the next steps of a flight, are looked for. */
export const passageMetres = ({ height, width }: PlayerMetrics): number => Math.max(height, 2 * width, 2);

export const titleOf = ({ id, name }: Solid): string => show(name || id.split(PART_MARK).join(' / '));

export const metres = (value: number): string =>
  Math.abs(value) < 0.03 ? `${tidy(Number((value * 1000).toFixed(1)))} mm` : `${Number(value.toFixed(3))} m`;

/** None for what is locked, or is kept in a prefab that other placements share. */
export const fixOf = (solid: Solid, label: string, fields?: Fix['fields']): Fix | undefined =>
  solid.locked || solid.owner !== undefined ? undefined : { label, id: solid.id, fields };
