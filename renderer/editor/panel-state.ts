import { create } from 'zustand';

export const SIDE_TABS = ['inspector', 'prefabs', 'diagnostics', 'history'] as const;
export const BOTTOM_TABS = ['problems', 'timeline'] as const;

export type SideTab = (typeof SIDE_TABS)[number];
export type BottomTab = (typeof BOTTOM_TABS)[number];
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
