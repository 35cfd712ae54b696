import {
  ArrowDownToLine,
  Axis3d,
  Copy,
  Focus,
  Grid3x3,
  Magnet,
  Repeat2,
  MousePointer2,
  Move3d,
  Paintbrush,
  PencilRuler,
  Rotate3d,
  RotateCcw,
  RotateCw,
  Ruler,
  Scaling,
  Scan,
  Slice,
  VectorSquare,
  type LucideIcon,
} from 'lucide-react';
import { boundsOfBox } from '../../shared/math/bounds.ts';
import type { Axis, Vec3 } from '../../shared/math/vector.ts';
import { KINDS } from '../../shared/solids/kinds.ts';
import { camera } from '../editor/camera.ts';
import { frameBounds, frameLevel } from '../editor/framing.ts';
import { activeCamera } from '../editor/panes.ts';
import { selection } from '../editor/selection.ts';
import { ANGLE_STEPS, GRID_STEPS, useToolSettings } from '../editor/tool-settings.ts';
import { chooseKind, chooseTool } from '../tools/choose-tool.ts';
import { placeAhead } from '../tools/draw-gesture.ts';
import { canRepeat } from '../tools/repeat.ts';
import { selected } from '../tools/selected.ts';
import { drop, duplicate, nudge, repeat, turn } from '../tools/selection-actions.ts';
import { KIND_ICONS } from '../ui/kind-icons.tsx';
import type { Command } from './command.ts';

const settings = useToolSettings.getState;
const hasSelection = (): boolean => selection().size > 0;

export const toolCommand = (id: string, title: string, key: string, icon: LucideIcon): Command => ({
  id: `tool.${id}`,
  title,
  icon,
  keys: [key],
  place: { menu: 'Edit', submenu: 'Tool', section: 'tools' },
  checked: () => settings().tool === id,
  run: () => chooseTool(id),
});

function gridCommand(id: string, title: string, keys: string[], by: number): Command {
  const next = (): number | undefined => GRID_STEPS[GRID_STEPS.indexOf(settings().gridMetres) + by];
  return {
    id: `grid.${id}`,
    title,
    keys,
    place: { menu: 'View', submenu: 'Grid', section: 'grid' },
    enabled: () => next() !== undefined,
    run: () => useToolSettings.setState({ gridMetres: next() ?? settings().gridMetres }),
  };
}

const nudgeCommand = (way: string, key: string, steps: Vec3): Command => ({
  id: `edit.nudge.${way.toLowerCase()}`,
  title: `Nudge ${way}`,
  keys: [key],
  place: { menu: 'Arrange', submenu: 'Nudge', section: 'arrange' },
  enabled: hasSelection,
  run: () => nudge(steps),
});

const turnCommand = (id: string, title: string, key: string, axis: Axis, degrees: number): Command => ({
  id: `edit.turn.${id}`,
  title,
  icon: degrees > 0 ? RotateCcw : RotateCw,
  keys: [key],
  place: { menu: 'Arrange', submenu: 'Quarter Turn', section: 'arrange' },
  enabled: hasSelection,
  run: () => turn(axis, degrees),
});

function frameSelection(): void {
  const chosen = selected();
  if (chosen) frameBounds(boundsOfBox(chosen.box));
  else frameLevel(camera());
}

export const TOOL_COMMANDS: readonly Command[] = [
  toolCommand('select', 'Select', 'Q', MousePointer2),
  toolCommand('draw', 'Draw', 'B', PencilRuler),
  toolCommand('move', 'Move', 'W', Move3d),
  toolCommand('rotate', 'Rotate', 'E', Rotate3d),
  toolCommand('resize', 'Resize', 'R', Scaling),
  toolCommand('reshape', 'Reshape', 'V', VectorSquare),
  toolCommand('clip', 'Clip', 'C', Slice),
  toolCommand('paint', 'Paint', 'P', Paintbrush),
  toolCommand('measure', 'Measure', 'M', Ruler),
  ...KINDS.map(({ id, title }): Command => ({
    id: `add.${id}`,
    title,
    icon: KIND_ICONS[id],
    place: { menu: 'Add', section: 'kinds' },
    checked: () => settings().kind === id,
    run: () => chooseKind(id),
  })),
  {
    id: 'add.here',
    title: 'Place in the Middle of the View',
    keys: ['Shift+B'],
    place: { menu: 'Add', section: 'place' },
    run: () => placeAhead(activeCamera()),
  },
  {
    id: 'edit.duplicate',
    title: 'Duplicate',
    icon: Copy,
    keys: ['$mod+D'],
    place: { menu: 'Edit', section: 'solids' },
    enabled: hasSelection,
    run: duplicate,
  },
  {
    id: 'edit.repeat',
    title: 'Repeat the Last Steps',
    icon: Repeat2,
    keys: ['$mod+R'],
    place: { menu: 'Edit', section: 'solids' },
    enabled: () => hasSelection() && canRepeat(),
    run: repeat,
  },
  nudgeCommand('Left', 'ArrowLeft', [-1, 0, 0]),
  nudgeCommand('Right', 'ArrowRight', [1, 0, 0]),
  nudgeCommand('Forward', 'ArrowUp', [0, 0, 1]),
  nudgeCommand('Back', 'ArrowDown', [0, 0, -1]),
  nudgeCommand('Up', 'PageUp', [0, 1, 0]),
  nudgeCommand('Down', 'PageDown', [0, -1, 0]),
  turnCommand('left', 'Turn Left', 'Shift+ArrowLeft', 1, 90),
  turnCommand('right', 'Turn Right', 'Shift+ArrowRight', 1, -90),
  turnCommand('forward', 'Tip Toward −Z', 'Shift+ArrowUp', 0, -90),
  turnCommand('back', 'Tip Toward +Z', 'Shift+ArrowDown', 0, 90),
  {
    id: 'edit.drop',
    title: 'Drop to Floor',
    icon: ArrowDownToLine,
    keys: ['End'],
    place: { menu: 'Arrange', section: 'arrange' },
    enabled: hasSelection,
    run: drop,
  },
  {
    id: 'view.frameSelection',
    title: 'Frame Selection',
    icon: Focus,
    keys: ['F'],
    place: { menu: 'View', section: 'camera' },
    run: frameSelection,
  },
  {
    id: 'view.frameAll',
    title: 'Frame All',
    icon: Scan,
    keys: ['Shift+F'],
    place: { menu: 'View', section: 'camera' },
    run: () => frameLevel(camera()),
  },
  gridCommand('finer', 'Finer Grid', ['[', 'BracketLeft'], -1),
  gridCommand('coarser', 'Coarser Grid', [']', 'BracketRight'], 1),
  {
    id: 'grid.snap',
    title: 'Snap to Grid',
    icon: Grid3x3,
    keys: ['Shift+G'],
    place: { menu: 'View', submenu: 'Grid', section: 'grid' },
    checked: () => settings().snap,
    run: () => useToolSettings.setState({ snap: !settings().snap }),
  },
  {
    id: 'grid.magnet',
    title: 'Snap to Faces and Corners',
    icon: Magnet,
    keys: ['Alt+KeyG'],
    place: { menu: 'View', submenu: 'Grid', section: 'grid' },
    checked: () => settings().magnet,
    run: () => useToolSettings.setState({ magnet: !settings().magnet }),
  },
  ...ANGLE_STEPS.map((degrees): Command => ({
    id: `grid.angle.${degrees}`,
    title: `Turn by ${degrees}°`,
    place: { menu: 'View', submenu: 'Angle Step', section: 'grid' },
    checked: () => settings().angleDegrees === degrees,
    run: () => useToolSettings.setState({ angleDegrees: degrees }),
  })),
  {
    id: 'gizmo.local',
    title: 'Gizmos in Local Space',
    icon: Axis3d,
    keys: ['X'],
    place: { menu: 'View', section: 'grid' },
    checked: () => settings().space === 'local',
    run: () => useToolSettings.setState({ space: settings().space === 'local' ? 'world' : 'local' }),
  },
];
