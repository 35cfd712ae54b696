import { create } from 'zustand';
import { DEFAULT_MATERIAL } from '../../shared/level/materials.ts';

export interface ToolSettings {
  /** The id of the active tool. */
  readonly tool: string;
  /** The kind and material of the next solid drawn. */
  readonly kind: string;
  readonly material: string;
  readonly gridMetres: number;
  readonly snap: boolean;
}

export const GRID_STEPS: readonly number[] = [0.0625, 0.125, 0.25, 0.5, 1, 2, 4, 8];

export const useToolSettings = create<ToolSettings>(() => ({
  tool: 'draw',
  kind: 'block',
  material: DEFAULT_MATERIAL,
  gridMetres: 0.5,
  snap: true,
}));

/** What the mouse and keys would do now, for the status bar. */
export const useHint = create<{ readonly hint: string }>(() => ({ hint: '' }));
