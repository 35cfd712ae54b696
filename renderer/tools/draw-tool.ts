import { add, AXES, scale } from '../../shared/math/vector.ts';
import { kindOf } from '../../shared/solids/kinds.ts';
import { isTerrain } from '../../shared/solids/terrain.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { flightKeysText, keyText } from '../editor/key-bindings.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { boxMark } from './box-marks.ts';
import { usePlacing } from './choose-tool.ts';
import { drawGesture, firstCorner, place, placedBox } from './draw-gesture.ts';
import { surfaceUnder, toWorld, type DrawingSurface } from './drawing-surface.ts';
import { Magnet } from './magnet.ts';
import { figure, metresPerPixel, type Mark } from './marks.ts';
import { clickHint, isSelected, resizeOffer, selectedUnder, selectionOffer, selectOffer } from './offers.ts';
import { heldCutUnder } from './openings/held-cuts.ts';
import { selectTool } from './select-tool.ts';
import type { Offer, Tool } from './tool.ts';

const CROSS_PIXELS = 9;

/**
 * The everyday tool. A drag draws, unless it begins on the selection; a click places on the ground and
 * selects a solid. Just after the tool or a kind is asked for, both draw wherever they land.
 */
export const drawTool: Tool = {
  offer(pointer) {
    const { hit, view } = pointer;
    if (pointer.control) return selectTool.offer(pointer);
    const held = pointer.shift && selectedUnder(pointer);
    if (held) return resizeOffer(pointer, held);
    const placing = usePlacing.getState();
    const gripped = view.orthographic
      ? selectedUnder(pointer)
      : (heldCutUnder(pointer) ?? (hit && isSelected(hit) && hit));
    // A drag on selected ground still draws: the Move tool moves it.
    if (gripped && !placing && !isTerrain(gripped.solid)) {
      const offer = selectionOffer(pointer, gripped);
      return { ...offer, hint: `${offer.hint} · ${keyText('tool.draw')} draws on it` };
    }

    const kind = kindOf(useToolSettings.getState());
    const surface = surfaceUnder(pointer, kind.sheet === true);
    if (!surface) return selectOffer(pointer);
    const name = kind.title.toLowerCase();
    const drawing: Pick<Offer, 'cursor' | 'drag'> = {
      cursor: 'crosshair',
      drag: (press) => drawGesture(press, surface),
    };
    if (hit && !placing) {
      const hint = `${clickHint(hit)} · Drag to draw a ${name}${view.orthographic ? '' : ' on this face'} · ${keyText('tool.draw')}, then click, places one`;
      return { ...selectOffer(pointer), ...drawing, hint, marks: cornerMarks(view, surface) };
    }
    // Looking straight down, it is the top of the picture that leads away.
    const sight = add(view.forward, scale(view.up, 0.01));
    return {
      ...drawing,
      hint: `Drag to draw a ${name} · Click to place one · ${view.orthographic ? 'Right-drag pans' : `Right-drag looks, with ${flightKeysText()} to fly · Alt-drag orbits`}`,
      marks: [boxMark(view, placedBox(surface, sight), 'wash', 'plain'), ...cornerMarks(view, surface)],
      click: () => place(surface, sight),
    };
  },
};

/** A cross where a drag would begin, and what it has snapped to. */
function cornerMarks(view: Viewpoint, surface: DrawingSurface): Mark[] {
  const magnet = new Magnet(surface);
  const corner = toWorld(surface, firstCorner(surface, view, magnet));
  const arm = CROSS_PIXELS * metresPerPixel(view, corner);
  const arms = AXES.filter((axis) => axis !== surface.axis).map((axis) =>
    [-arm, arm].map((metres) => add(corner, scale(surface.basis[axis], metres))),
  );
  return [...magnet.marks(view), figure(view, 'bold', 'accent', arms)];
}
