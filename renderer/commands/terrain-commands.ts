import { LandPlot } from 'lucide-react';
import { terrain } from '../../shared/solids/terrain.ts';
import { TERRAIN_PRESETS } from '../../shared/terrain/presets.ts';
import { openLevel } from '../editor/open-level.ts';
import { hasSelection } from '../editor/selection.ts';
import { addTerrain, levelGroundUnderSelection } from '../tools/terrain/terrain-actions.ts';
import { KIND_ICONS } from '../ui/kind-icons.tsx';
import type { Command } from './command.ts';

const place = { menu: 'Add', submenu: 'Terrain', section: 'models' } as const;

export const TERRAIN_COMMANDS: readonly Command[] = [
  ...TERRAIN_PRESETS.map((preset): Command => ({
    id: `add.terrain.${preset.id}`,
    title: preset.title,
    icon: KIND_ICONS[terrain.id],
    place,
    run: () => addTerrain(preset),
  })),
  {
    id: 'terrain.levelGround',
    title: 'Level Ground Under Selection',
    icon: LandPlot,
    place,
    enabled: () => hasSelection() && openLevel().world.terrains.count > 0,
    run: levelGroundUnderSelection,
  },
];
