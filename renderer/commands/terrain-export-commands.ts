import { TERRAIN_FORMATS } from '../../shared/formats/terrain/terrain-formats.ts';
import { isTerrain, type Terrain } from '../../shared/solids/terrain.ts';
import { exportTerrain } from '../editor/exporting.ts';
import { selectedRecords } from '../editor/selected-units.ts';
import { selection } from '../editor/selection.ts';
import type { Command } from './command.ts';

const selectedTerrain = (): Terrain | undefined =>
  selection().size === 1 ? selectedRecords().find(isTerrain) : undefined;

export const TERRAIN_EXPORT_COMMANDS: readonly Command[] = TERRAIN_FORMATS.map((format) => ({
  id: `terrain.export${format.extension}`,
  title: `Terrain as ${format.title}…`,
  place: { menu: 'File', submenu: 'Export Terrain', section: 'save' },
  enabled: () => selectedTerrain() !== undefined,
  run: () => exportTerrain(selectedTerrain()!, format),
}));
