import { create } from 'zustand';
import type { Scope } from '../../shared/level/draft.ts';
import { groupIdOf } from '../../shared/level/groups/tree-keys.ts';

interface ScopeState {
  /** The keys of the groups and placements that have been entered, from the outside in. */
  readonly path: readonly string[];
  /** While isolating: how many records were chosen. */
  readonly isolated: number | undefined;
}

/** How the user has narrowed the level down. None of it is in the file. */
export const useScope = create<ScopeState>(() => ({ path: [], isolated: undefined }));

export const scopePath = (): readonly string[] => useScope.getState().path;

export function scope(): Scope {
  const key = scopePath().at(-1);
  const group = groupIdOf(key);
  return group === undefined ? { owner: key } : { group };
}
