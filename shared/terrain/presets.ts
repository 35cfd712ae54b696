import type { Terrain } from '../solids/terrain.ts';

export interface TerrainPreset {
  readonly id: string;
  readonly title: string;
  /** As in a file, with defaults left out. Add an `id`, and read it as any solid. */
  readonly fields: Pick<Terrain, 'kind' | 'size' | 'bands' | 'seaLevel' | 'cover'>;
}

const preset = (
  id: string,
  title: string,
  side: number,
  formula: Pick<Terrain, 'bands' | 'seaLevel' | 'cover'>,
): TerrainPreset => ({
  id,
  title,
  fields: { kind: 'terrain', size: [side, 0, side], ...formula },
});

// prettier-ignore
export const TERRAIN_PRESETS: readonly TerrainPreset[] = [
  preset('hills', 'Hills', 1024, { cover: 'meadow', bands: [
    { id: 'hills', type: 'fbm', amplitude: 15, frequency: 0.014, octaves: 3, gain: 0.3 },
    { id: 'spurs', type: 'ridges', amplitude: 11, frequency: 0.03, octaves: 5, gain: 0.33, sharpness: 0.25, scarps: 0.3, valleys: 0.6 },
    { id: 'tussocks', type: 'ridges', seed: 2, amplitude: 0.08, frequency: 2, octaves: 2, sharpness: 0, scarps: 1, drawnOnly: true },
  ] }),
  preset('mountains', 'Mountains', 4096, { cover: 'alpine', bands: [
    { id: 'massif', type: 'fbm', amplitude: 130, frequency: 0.002, octaves: 2, gain: 0.45 },
    { id: 'crests', type: 'ridges', amplitude: 330, frequency: 0.003, octaves: 4, gain: 0.37, lacunarity: 2.2, sharpness: 0.85, valleys: 0.6 },
    { id: 'rock', type: 'ridges', seed: 2, amplitude: 7, frequency: 0.04, octaves: 5, gain: 0.42, lacunarity: 2.2, sharpness: 0.25, scarps: 0.8, valleys: 0.6 },
    { id: 'scree', type: 'ridges', seed: 3, amplitude: 0.12, frequency: 2.2, octaves: 2, sharpness: 0.4, scarps: 0.6, drawnOnly: true },
  ] }),
  preset('dunes', 'Dunes', 1024, { cover: 'desert', bands: [
    { id: 'swell', type: 'fbm', amplitude: 5, frequency: 0.01, octaves: 2 },
    { id: 'dunes', type: 'dunes', amplitude: 11, spacing: 90, angle: 30 },
    { id: 'cross dunes', type: 'dunes', seed: 2, amplitude: 1.6, spacing: 37, angle: 40, meander: 0.4 },
    { id: 'ripples', type: 'dunes', seed: 3, amplitude: 0.03, spacing: 0.6, angle: 25, drawnOnly: true },
  ] }),
  preset('islands', 'Islands', 2048, { cover: 'tropical', seaLevel: 0, bands: [
    { id: 'deep water', type: 'cosines', terms: [
      { amplitude: -36, frequency: 0 },
      { amplitude: 26, frequency: 0.003, direction: [1, 0] },
      { amplitude: 26, frequency: 0.003, direction: [0, 1] },
    ] },
    { id: 'shelf', type: 'fbm', amplitude: 24, frequency: 0.011, octaves: 2, gain: 0.4 },
    { id: 'crests', type: 'ridges', amplitude: 36, frequency: 0.014, octaves: 7, gain: 0.42, sharpness: 0.6, scarps: 0.25 },
  ] }),
  preset('moon', 'Cratered moon', 2048, { cover: 'lunar', bands: [
    { id: 'highlands', type: 'fbm', amplitude: 10, frequency: 0.005, octaves: 3, gain: 0.4 },
    { id: 'craters', type: 'craters', seed: 7, diameter: 520, rungs: 8, ratio: 2.1, depth: 0.15, density: 0.75 },
    { id: 'rubble', type: 'ridges', amplitude: 2.5, frequency: 0.06, octaves: 5, gain: 0.4, sharpness: 0.1, scarps: 1, valleys: 0.2 },
  ] }),
];
