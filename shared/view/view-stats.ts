import type { Reason } from './reasons.ts';

export interface ViewStats {
  /** Submitted to the GPU, patches aside. */
  readonly trianglesDrawn: number;
  readonly patches: number;
  readonly patchTriangles: number;
  /** Sums to the world's meshlets. */
  readonly reasons: Readonly<Record<Reason, number>>;
}
