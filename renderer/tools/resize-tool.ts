import { depthOf, middleOf, normalOf } from '../../shared/level/edits/resize.ts';
import { add, scale } from '../../shared/math/vector.ts';
import { hasSurface } from '../../shared/solids/kinds.ts';
import { isTerrain } from '../../shared/solids/terrain.ts';
import { projectPoint } from '../../shared/view/camera.ts';
import { facesEye, isEndOn, sidesOf } from './box-marks.ts';
import { AXIS_TONES, disc, figure, metresPerPixel } from './marks.ts';
import { resizeOffer, selectedUnder, selectOffer } from './offers.ts';
import { resizeGesture } from './resize-gesture.ts';
import { selected } from './selected.ts';
import type { Handle, Tool } from './tool.ts';

/** Knobs stand off their sides, so that those of a thin wall do not cover each other. */
export const STALK_PIXELS = 22;

export const resizeTool: Tool = {
  offer(pointer) {
    const held = selectedUnder(pointer);
    return held ? resizeOffer(pointer, held) : selectOffer(pointer);
  },
  handles(view) {
    const chosen = selected();
    if (!chosen?.solids.some(hasSurface)) return [];
    return sidesOf(chosen.box).flatMap((side): Handle[] => {
      const middle = middleOf(side);
      const knob = add(middle, scale(normalOf(side), STALK_PIXELS * metresPerPixel(view, middle)));
      const at = projectPoint(view, knob);
      // A terrain's height is its formula's.
      if (side.axis === 1 && chosen.solids.every(isTerrain)) return [];
      if (depthOf(side) === 0 || at.depth <= 0 || isEndOn(view, normalOf(side))) return [];
      const tone = AXIS_TONES[side.axis];
      const isNear = view.orthographic !== undefined || facesEye(side, view.eye);
      return [
        {
          hint: 'Drag to resize · Ctrl-drag extrudes',
          marks: [
            figure(view, isNear ? 'bold' : 'dashed', tone, [[middle, knob]]),
            disc(at, isNear ? 7 : 5, 'fill', tone),
          ],
          drag: (press) => resizeGesture(press, chosen.solids, side, knob),
        },
      ];
    });
  },
};
