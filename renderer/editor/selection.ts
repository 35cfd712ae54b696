import { create } from 'zustand';

export type Selection = ReadonlySet<string>;

/** Holds only ids that are in the level. The set is replaced, never changed, so undo can keep it. */
export const useSelection = create<{ readonly ids: Selection }>(() => ({ ids: new Set() }));

export const selection = (): Selection => useSelection.getState().ids;

export const hasSelection = (): boolean => selection().size > 0;

export function select(ids: Iterable<string>): void {
  useSelection.setState({ ids: new Set(ids) });
}
