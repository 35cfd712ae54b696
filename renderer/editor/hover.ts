import { create } from 'zustand';
import type { ClusterReport } from '../../shared/view/cluster-report.ts';

export interface Hover {
  /** The solid under the pointer, which the viewport outlines. */
  readonly id: string | undefined;
  /** In the diagnostic views: the drawn cluster under the pointer. */
  readonly cluster: ClusterReport | undefined;
}

export const NO_HOVER: Hover = { id: undefined, cluster: undefined };

/** Set only when what is under the pointer changes, never on every move. */
export const useHover = create<Hover>(() => NO_HOVER);
