import { create } from 'zustand';
import { DEFAULT_MATERIAL } from '../../shared/level/materials.ts';

export interface ToolSettings {
  /** The id of the active tool. */
  readonly tool: string;
  /** The kind and material of the next solid drawn. */
  readonly kind: string;
  readonly material: string;
  readonly gridMetres: number;
  readonly angleDegrees: number;
  /** To the grid step and the angle step. */
  readonly snap: boolean;
  /** To the faces and corners of other solids. */
  readonly magnet: boolean;
  /** Whether gizmos follow the world's axes, or those of the first selected solid. */
  readonly space: 'world' | 'local';
}

export const GRID_STEPS: readonly number[] = [0.0625, 0.125, 0.25, 0.5, 1, 2, 4, 8];
export const ANGLE_STEPS: readonly number[] = [1, 5, 10, 15, 22.5, 30, 45, 90];

export const useToolSettings = create<ToolSettings>(() => ({
  tool: 'draw',
  kind: 'block',
  material: DEFAULT_MATERIAL,
  gridMetres: 0.5,
  angleDegrees: 15,
  snap: true,
  magnet: true,
  space: 'world',
}));

/** What the mouse and keys would do now, for the status bar. */
export const useHint = create<{ readonly hint: string }>(() => ({ hint: '' }));
