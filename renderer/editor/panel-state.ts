import { create } from 'zustand';

export type SideTab = 'inspector' | 'prefabs' | 'diagnostics' | 'history';
export type BottomTab = 'problems' | 'timeline';
export type FocusTarget = 'search' | 'name';

interface PanelState {
  readonly tab: SideTab;
  /** Absent while the panel under the viewport is collapsed. */
  readonly bottomTab: BottomTab | undefined;
  /** A field that a command wants focused. The field clears this once it has the focus. */
  readonly focus: FocusTarget | undefined;
}

export const usePanelState = create<PanelState>(() => ({
  tab: 'inspector',
  bottomTab: undefined,
  focus: undefined,
}));
