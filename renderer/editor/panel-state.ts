import { create } from 'zustand';

export type SideTab = 'inspector' | 'prefabs' | 'diagnostics' | 'history';
export type FocusTarget = 'search' | 'name';

interface PanelState {
  readonly tab: SideTab;
  /** A field that a command wants focused. The field clears this once it has the focus. */
  readonly focus: FocusTarget | undefined;
}

export const usePanelState = create<PanelState>(() => ({ tab: 'inspector', focus: undefined }));
