import { DoorOpen, Grid2x2, SquareSquare, SquaresSubtract, type LucideIcon } from 'lucide-react';
import { hollowSolid, isCarvable, isCut, subtractSolids } from '../../shared/level/edits/cuts.ts';
import { EditRefused } from '../../shared/level/edits/limits.ts';
import type { Draft } from '../../shared/level/draft.ts';
import { boundsOfBox } from '../../shared/math/bounds.ts';
import { formBoxOf } from '../../shared/solids/kinds.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from '../editor/open-level.ts';
import { hasSelection, selection } from '../editor/selection.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { chooseTool } from '../tools/choose-tool.ts';
import { editOnce, type ToSelect } from '../tools/editing.ts';
import { cuttableIn } from '../tools/openings/cuttable.ts';
import {
  describePreset,
  OPENING_PRESETS,
  useOpeningPreset,
  type OpeningSort,
} from '../tools/openings/presets.ts';
import { selected } from '../tools/selected.ts';
import type { Command } from './command.ts';
import { toolCommand } from './tool-commands.ts';

function carve(label: string, edit: (draft: Draft, solids: readonly Solid[]) => ToSelect): void {
  editOnce(label, (draft) => {
    const solids = selected()!.solids.filter(
      (solid) => isCarvable(solid) && !isCut(openLevel().document, solid),
    );
    if (solids.length === 0)
      throw new EditRefused(`${label} needs a closed solid: no plane, model, marker, prefab or cut.`);
    return edit(draft, solids);
  });
}

const neighboursOf = (cutter: Solid): Solid[] =>
  cuttableIn(boundsOfBox(formBoxOf(cutter))).filter(({ id }) => !selection().has(id));

const openingCommands = (sort: OpeningSort, title: string, key: string, icon: LucideIcon): Command[] => [
  toolCommand(sort, title, key, icon),
  ...OPENING_PRESETS[sort].map((preset): Command => ({
    id: `add.${sort}.${preset.id}`,
    title: `${title}: ${describePreset(preset)}`,
    place: { menu: 'Add', submenu: title, section: 'openings' },
    checked: () => useOpeningPreset.getState()[sort] === preset,
    run() {
      useOpeningPreset.setState({ [sort]: preset });
      chooseTool(sort);
    },
  })),
];

export const CARVING_COMMANDS: readonly Command[] = [
  {
    id: 'edit.subtract',
    title: 'Subtract',
    icon: SquaresSubtract,
    keys: ['$mod+K'],
    place: { menu: 'Edit', submenu: 'Shape', section: 'tools' },
    enabled: hasSelection,
    run: () => carve('Subtract', (draft, cutters) => subtractSolids(draft, cutters, neighboursOf)),
  },
  {
    id: 'edit.hollow',
    title: 'Hollow',
    icon: SquareSquare,
    keys: ['$mod+Shift+K'],
    place: { menu: 'Edit', submenu: 'Shape', section: 'tools' },
    enabled: hasSelection,
    run: () =>
      carve('Hollow', (draft, solids) => {
        for (const solid of solids) hollowSolid(draft, solid, useToolSettings.getState().gridMetres);
      }),
  },
  ...openingCommands('door', 'Door', 'O', DoorOpen),
  ...openingCommands('window', 'Window', 'Shift+O', Grid2x2),
];
