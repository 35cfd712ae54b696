import { flipped, planeWithin } from '../../../shared/level/edits/clip.ts';
import type { Plane } from '../../../shared/math/plane.ts';
import { clipBodies, convexFormOf } from '../../../shared/solids/convex-form.ts';
import { projectPoint, type Viewpoint } from '../../../shared/view/camera.ts';
import { isFacing, meanOf, polygonsOf, worldCornersOf } from '../body-marks.ts';
import { figure, type Mark } from '../marks.ts';
import { selected } from '../selected.ts';
import { clipPlane, useClip } from './clip-state.ts';

/** The clip itself takes any number. */
const MOST_SOLIDS_PREVIEWED = 100;
const SECTION = 'section';

/** Each side of the plane in the colour of its fate, and the outline of the new faces. */
export function previewMarks(view: Viewpoint): Mark[] {
  const plane = clipPlane();
  if (!plane) return [];
  const { keeps } = useClip.getState();
  return [
    ...sideMarks(view, plane, keeps === 'front' ? 'Remove' : 'Keep', 'z'),
    ...sideMarks(view, flipped(plane), keeps === 'back' ? 'Remove' : 'Keep', keeps === 'both' ? 'y' : 'z'),
  ].sort((a, b) => Number(a.style !== 'wash') - Number(b.style !== 'wash'));
}

function sideMarks(view: Viewpoint, plane: Plane, fate: 'Keep' | 'Remove', keptTone: 'y' | 'z'): Mark[] {
  const parts = (selected()?.solids.slice(0, MOST_SOLIDS_PREVIEWED) ?? []).flatMap((solid) => {
    const side = { ...planeWithin(solid, plane), face: SECTION };
    return clipBodies(convexFormOf(solid)?.bodies ?? [], side).map((body) => ({ solid, body }));
  });
  if (parts.length === 0) return [];
  const tone = fate === 'Remove' ? 'x' : keptTone;
  const outsides = parts.flatMap(({ solid, body }) => {
    const facesEye = isFacing(solid, view.eye);
    return polygonsOf(solid, body, (side) => side.face !== SECTION && facesEye(side));
  });
  const sections = parts.flatMap(({ solid, body }) =>
    polygonsOf(solid, body, ({ face }) => face === SECTION),
  );
  const at = projectPoint(view, meanOf(parts.flatMap(({ solid, body }) => worldCornersOf(solid, body))));
  return [
    figure(view, 'wash', tone, outsides),
    figure(view, 'dashed', 'plain', fate === 'Keep' ? sections : []),
    ...(at.depth > 0 ? [{ style: 'label', tone, at, text: fate } as const] : []),
  ];
}
