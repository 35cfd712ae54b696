import { create } from 'zustand';
import type { OpeningShape } from '../../../shared/level/edits/opening-shapes.ts';

export type OpeningSort = 'door' | 'window';

/** In metres. `sill` is its height above the floor. */
export interface OpeningPreset {
  readonly id: string;
  readonly title: string;
  readonly shape: OpeningShape;
  readonly width: number;
  readonly height: number;
  readonly sill: number;
}

export const OPENING_PRESETS: Readonly<Record<OpeningSort, readonly OpeningPreset[]>> = {
  door: [
    { id: 'single', title: 'Single', shape: 'square', width: 1, height: 2.1, sill: 0 },
    { id: 'double', title: 'Double', shape: 'square', width: 2, height: 2.1, sill: 0 },
    { id: 'arched', title: 'Arched', shape: 'arched', width: 1.5, height: 2.5, sill: 0 },
    { id: 'gate', title: 'Gate', shape: 'square', width: 3, height: 2.5, sill: 0 },
  ],
  window: [
    { id: 'standard', title: 'Standard', shape: 'square', width: 1, height: 1.2, sill: 0.9 },
    { id: 'wide', title: 'Wide', shape: 'square', width: 2, height: 1.2, sill: 0.9 },
    { id: 'tall', title: 'Tall', shape: 'square', width: 1, height: 1.8, sill: 0.3 },
    { id: 'high', title: 'High', shape: 'square', width: 1, height: 0.5, sill: 1.6 },
    { id: 'arched', title: 'Arched', shape: 'arched', width: 1, height: 1.5, sill: 0.8 },
    { id: 'round', title: 'Round', shape: 'round', width: 1, height: 1, sill: 1.1 },
  ],
};

export const useOpeningPreset = create<Readonly<Record<OpeningSort, OpeningPreset>>>(() => ({
  door: OPENING_PRESETS.door[0],
  window: OPENING_PRESETS.window[0],
}));

export const describePreset = ({ title, width, height, sill }: OpeningPreset): string =>
  `${title}, ${width} × ${height} m${sill > 0 ? `, sill ${sill} m` : ''}`;
