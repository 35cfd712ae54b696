import { convertToBrushes } from '../../shared/level/edits/brush.ts';
import { hasSelection } from '../editor/selection.ts';
import { applyClip, clearClip, clipPlane, cycleKeptSide, useClip } from '../tools/clip/clip-state.ts';
import { editOnce } from '../tools/editing.ts';
import { selected } from '../tools/selected.ts';
import { KIND_ICONS } from '../ui/kind-icons.tsx';
import type { Command } from './command.ts';

const clipCommand = (
  id: string,
  title: string,
  viewportKey: string,
  enabled: () => boolean,
  run: () => void,
): Command => ({
  id: `clip.${id}`,
  title,
  viewportKey,
  place: { menu: 'Edit', submenu: 'Clip', section: 'tools' },
  enabled,
  run,
});

const hasPlane = (): boolean => clipPlane() !== undefined;

export const BRUSH_COMMANDS: readonly Command[] = [
  clipCommand('apply', 'Apply Clip', 'Enter', hasPlane, applyClip),
  clipCommand('side', 'Keep Other Side or Both', 'Tab', hasPlane, cycleKeptSide),
  clipCommand('clear', 'Clear Clip Points', 'Escape', () => useClip.getState().points.length > 0, clearClip),
  {
    id: 'edit.convertToBrush',
    title: 'Convert to Brush',
    icon: KIND_ICONS.brush,
    place: { menu: 'Edit', submenu: 'Shape', section: 'tools' },
    enabled: hasSelection,
    run: () => editOnce('Convert to Brush', (draft) => convertToBrushes(draft, selected()!.solids)),
  },
];
