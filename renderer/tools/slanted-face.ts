import { extrudedFace, withFacePushed } from '../../shared/level/edits/brush.ts';
import { tidy } from '../../shared/level/edits/tidy.ts';
import { parseLength } from '../../shared/level/typed-number.ts';
import { dot, scale } from '../../shared/math/vector.ts';
import type { Hit } from '../../shared/residency/pick.ts';
import { enclosureOfBrush, isBrush } from '../../shared/solids/brush.ts';
import { convexBodyOf } from '../../shared/solids/convex-form.ts';
import type { FacePlane } from '../../shared/solids/kind.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { polygonsOf } from './body-marks.ts';
import { editGesture, valueOf } from './editing.ts';
import { longestAxis, snapLength } from './grid.ts';
import { figure, metresText, readout, type Mark } from './marks.ts';
import { clickSelect } from './select-gesture.ts';
import { slideOnLine } from './slide.ts';
import type { Gesture, Offer, Pointer } from './tool.ts';

/** For a face of a brush that lies in no side of its box. Any other face resizes the box. */
export function slantedFaceOffer(pointer: Pointer, hit: Hit): Offer | undefined {
  const { solid } = hit;
  const side = isBrush(solid) && enclosureOfBrush(solid).sides.find(({ face }) => face === hit.face);
  if (!side || side.normal.filter((part) => part !== 0).length === 1) return undefined;
  return {
    hint: pointer.control
      ? 'Drag to extrude a new brush from this face'
      : 'Drag to move this face in or out · Ctrl extrudes',
    cursor: 'grab',
    marks: [faceMark(pointer.view, solid, side)],
    click: () => clickSelect(pointer),
    drag: (press) => pushGesture(press, hit, side),
  };
}

function faceMark(view: Viewpoint, solid: Solid, { normal }: FacePlane): Mark {
  const isParallel = (side: FacePlane): boolean => dot(side.normal, normal) > 1 - 1e-9;
  const body = convexBodyOf(solid);
  return figure(view, 'wash', 'plain', body ? polygonsOf(solid, body, isParallel) : []);
}

function pushGesture(press: Pointer, { solid, point, normal }: Hit, side: FacePlane): Gesture {
  const extrudes = press.control;
  const slide = slideOnLine(press, point, normal);
  // The face goes by whole steps along the axis that it most faces, so it still runs through the grid.
  const slant = Math.abs(normal[longestAxis(normal)]);
  let shown = solid;
  return editGesture({
    label: extrudes ? 'Extrude' : 'Move Face',
    hint: 'Type a distance and Enter',
    read(pointer, typed) {
      const pulled = dot(slide(pointer), normal);
      const metres = typed
        ? valueOf(parseLength(typed)) * (pulled < 0 ? -1 : 1)
        : snapLength(pulled / slant) * slant;
      return extrudes ? Math.max(metres, 0) : metres;
    },
    edit(draft, metres) {
      shown = solid;
      if (metres === 0) return undefined;
      if (!extrudes) return draft.put((shown = withFacePushed(solid, side, metres)));
      const id = draft.newId(solid.kind, solid.owner);
      draft.put((shown = { ...extrudedFace(solid, side.face, scale(side.normal, metres)), id }));
      return [id];
    },
    marks: (view, metres, pointer) => [
      faceMark(view, shown, side),
      readout(pointer, `${metres > 0 ? '+' : ''}${metresText(tidy(metres))}`),
    ],
  });
}
