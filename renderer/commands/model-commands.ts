import { Image } from 'lucide-react';
import { mesh } from '../../shared/solids/mesh.ts';
import { openLevel } from '../editor/open-level.ts';
import { addChosenAsset } from '../tools/add-asset.ts';
import { KIND_ICONS } from '../ui/kind-icons.tsx';
import type { Command } from './command.ts';

export const MODEL_COMMANDS: readonly Command[] = [
  {
    id: 'add.model',
    title: 'Model…',
    icon: KIND_ICONS[mesh.id],
    place: { menu: 'Add', section: 'models' },
    run: () => addChosenAsset('model', 'Add Model'),
  },
  {
    id: 'add.image',
    title: 'Reference Image…',
    icon: Image,
    place: { menu: 'Add', section: 'models' },
    run: () => addChosenAsset('image', 'Add Reference Image'),
  },
  {
    id: 'add.reloadModels',
    title: 'Reload Models',
    place: { menu: 'Add', section: 'models' },
    enabled: () => openLevel().world.models.count > 0,
    run: () => openLevel().world.models.reloadAll(),
  },
];
