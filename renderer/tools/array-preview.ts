import { arraySolids, type ArrayPlan } from '../../shared/level/edits/array.ts';
import { snapTo, tidy } from '../../shared/level/edits/tidy.ts';
import { parseAngle, parseLength } from '../../shared/level/typed-number.ts';
import { centreOf, sizeOf } from '../../shared/math/bounds.ts';
import { add, length, normalise, perAxis, scale, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { showModal, type ArrayRequest } from '../editor/modals.ts';
import { openLevel } from '../editor/open-level.ts';
import { select } from '../editor/selection.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { refusalOf, valueOf } from './editing.ts';
import { AXIS_NAMES } from './marks.ts';
import { selected, type Selected } from './selected.ts';
import { offsetBeside } from './selection-actions.ts';

/** Asks how to repeat the selection, showing each answer in the level. Accepting it makes one undo step. */
export async function makeArray(layout: ArrayPlan['layout']): Promise<void> {
  const { history } = openLevel();
  history.open?.cancel();
  const chosen = selected();
  if (!chosen) return;
  const open = history.begin('Array');
  const preview: ArrayRequest['preview'] = (texts) =>
    refusalOf(() => {
      const plan = planOf(layout, texts);
      let copies: string[] = [];
      open.update((draft) => void (copies = arraySolids(draft, chosen.solids, plan)));
      if (history.open === open) select([...chosen.solids.map(({ id }) => id), ...copies]);
    });
  try {
    const first = firstTexts(layout, chosen);
    const problem = preview(first);
    if (await showModal({ kind: 'array', layout, first, problem, preview })) open.commit();
  } finally {
    open.cancel();
  }
}

/** A row with gaps between its members, or a ring with room for them. */
function firstTexts(layout: ArrayPlan['layout'], { bounds }: Selected): ArrayRequest['first'] {
  const { gridMetres } = useToolSettings.getState();
  const beside = offsetBeside(bounds);
  const triple = (name: string, vector: Vec3): Record<string, string> =>
    Object.fromEntries(
      vector.map((metres, axis) => [`${name} ${AXIS_NAMES[axis as Axis]}`, String(tidy(metres))]),
    );
  if (layout === 'linear')
    return { Count: '3', ...triple('Offset', scale(normalise(beside), length(beside) + gridMetres)) };
  const [width, , depth] = sizeOf(bounds);
  const radius = snapTo(2 * Math.max(width, depth), gridMetres) + gridMetres;
  const centre = add(centreOf(bounds), scale(normalise(beside), -radius));
  return { Count: '8', Sweep: '360', Axis: 'Y', ...triple('Centre', centre), Rise: '0' };
}

function planOf(layout: ArrayPlan['layout'], texts: ArrayRequest['first']): ArrayPlan {
  const read = (name: string, parse = parseLength): number => {
    const typed = parse(texts[name]);
    return valueOf(typed.ok ? typed : { ok: false, reason: `${name}: ${typed.reason}` });
  };
  const triple = (name: string): Vec3 => perAxis((axis) => read(`${name} ${AXIS_NAMES[axis]}`));
  const count = Number(texts.Count);
  if (layout === 'linear') return { layout, count, offset: triple('Offset') };
  const axis = 'XYZ'.indexOf(texts.Axis) as Axis;
  return {
    layout,
    count,
    axis,
    centre: triple('Centre'),
    sweep: read('Sweep', parseAngle),
    rise: read('Rise'),
  };
}
