import { Columns3, FlipHorizontal2, FlipVertical2, Orbit } from 'lucide-react';
import type { Alignment } from '../../shared/level/edits/align.ts';
import { AXES, type Axis } from '../../shared/math/vector.ts';
import { attempt } from '../editor/failure.ts';
import { selection } from '../editor/selection.ts';
import { align, distribute, mirror } from '../tools/arrange.ts';
import { makeArray } from '../tools/array-preview.ts';
import { AXIS_NAMES } from '../tools/marks.ts';
import type { Command } from './command.ts';

const ALIGNMENTS: readonly (readonly [Alignment, string])[] = [
  ['min', 'Minimum'],
  ['centre', 'Centre'],
  ['max', 'Maximum'],
];

const letterOf = (axis: Axis): string => AXIS_NAMES[axis].toLowerCase();

const inSubmenu = (submenu: string, leastSelected: number): Pick<Command, 'place' | 'enabled'> => ({
  place: { menu: 'Arrange', submenu, section: 'layout' },
  enabled: () => selection().size >= leastSelected,
});

export const ARRANGE_COMMANDS: readonly Command[] = [
  ...AXES.map((axis) => ({
    id: `edit.mirror.${letterOf(axis)}`,
    title: `Mirror Along ${AXIS_NAMES[axis]}`,
    icon: axis === 1 ? FlipVertical2 : FlipHorizontal2,
    keys: [`Shift+${AXIS_NAMES[axis]}`],
    ...inSubmenu('Mirror', 1),
    run: () => mirror(axis),
  })),
  ...AXES.flatMap((axis) =>
    ALIGNMENTS.map(([alignment, word]) => ({
      id: `edit.align.${letterOf(axis)}.${alignment}`,
      title: `Align ${AXIS_NAMES[axis]} to ${word}`,
      ...inSubmenu('Align', 2),
      run: () => align(axis, alignment),
    })),
  ),
  ...AXES.map((axis) => ({
    id: `edit.distribute.${letterOf(axis)}`,
    title: `Distribute Along ${AXIS_NAMES[axis]}`,
    ...inSubmenu('Distribute', 3),
    run: () => distribute(axis),
  })),
  {
    id: 'edit.array.linear',
    title: 'Linear Array…',
    icon: Columns3,
    keys: ['Alt+KeyA'],
    ...inSubmenu('Array', 1),
    run: () => void attempt(() => makeArray('linear')),
  },
  {
    id: 'edit.array.radial',
    title: 'Radial Array…',
    icon: Orbit,
    keys: ['Alt+KeyR'],
    ...inSubmenu('Array', 1),
    run: () => void attempt(() => makeArray('radial')),
  },
];
