import type { Terrain } from '../solids/terrain.ts';

export interface TerrainPreset {
  readonly id: string;
  readonly title: string;
  /** As in a file, with defaults left out. Add an `id`, and read it as any solid. */
  readonly fields: Pick<Terrain, 'kind' | 'size' | 'bands' | 'seaLevel'>;
}

const preset = (
  id: string,
  title: string,
  side: number,
  formula: Pick<Terrain, 'bands' | 'seaLevel'>,
): TerrainPreset => ({
  id,
  title,
  fields: { kind: 'terrain', size: [side, 0, side], ...formula },
});

// prettier-ignore
export const TERRAIN_PRESETS: readonly TerrainPreset[] = [
  preset('hills', 'Hills', 1024, { bands: [
    { id: 'hills', type: 'fbm', amplitude: 14, frequency: 0.009, octaves: 3, gain: 0.35 },
    { id: 'spurs', type: 'ridges', amplitude: 10, frequency: 0.025, octaves: 5, gain: 0.38, sharpness: 0.2, scarps: 0.5, valleys: 0.4 },
    { id: 'tussocks', type: 'ridges', seed: 2, amplitude: 0.08, frequency: 2, octaves: 2, sharpness: 0, scarps: 1, drawnOnly: true },
  ] }),
  preset('mountains', 'Mountains', 4096, { bands: [
    { id: 'massif', type: 'fbm', amplitude: 90, frequency: 0.0018, octaves: 2, gain: 0.4 },
    { id: 'crests', type: 'ridges', amplitude: 380, frequency: 0.0035, octaves: 10, gain: 0.48, sharpness: 0.75, valleys: 0.7 },
  ] }),
  preset('dunes', 'Dunes', 1024, { bands: [
    { id: 'swell', type: 'fbm', amplitude: 5, frequency: 0.01, octaves: 2 },
    { id: 'dunes', type: 'dunes', amplitude: 12, spacing: 110, angle: 20 },
    { id: 'cross dunes', type: 'dunes', seed: 2, amplitude: 2, spacing: 41, angle: 55 },
    { id: 'ripples', type: 'dunes', seed: 3, amplitude: 0.03, spacing: 0.6, angle: 25, drawnOnly: true },
  ] }),
  preset('islands', 'Islands', 2048, { seaLevel: 0, bands: [
    { id: 'shelf', type: 'fbm', amplitude: 30, frequency: 0.006, octaves: 2 },
    { id: 'crests', type: 'ridges', amplitude: 60, frequency: 0.012, octaves: 8, gain: 0.48, sharpness: 0.55, scarps: 0.2 },
  ] }),
  preset('moon', 'Cratered moon', 2048, { bands: [
    { id: 'highlands', type: 'fbm', amplitude: 10, frequency: 0.005, octaves: 3, gain: 0.4 },
    { id: 'craters', type: 'craters', diameter: 420, rungs: 8, ratio: 2.1, depth: 0.14, density: 0.55 },
    { id: 'rubble', type: 'ridges', amplitude: 2.5, frequency: 0.06, octaves: 6, sharpness: 0.1, scarps: 1, valleys: 0.2 },
  ] }),
];
