import { CUSTOM_MARKER, MARKER_KINDS } from '../../shared/solids/marker.ts';
import { chooseMarker } from '../tools/markers/marker-tool.ts';
import { markerIcon } from '../ui/marker-icons.ts';
import type { Command } from './command.ts';

export const MARKER_COMMANDS: readonly Command[] = [...MARKER_KINDS, CUSTOM_MARKER]
  .filter(({ id }) => id !== 'image')
  .map((kind) => ({
    id: `add.${kind.id}`,
    title: kind === CUSTOM_MARKER ? 'Custom Marker' : kind.title,
    icon: markerIcon(kind),
    place: { menu: 'Add', section: 'markers' },
    run: () => chooseMarker(kind.id),
  }));
