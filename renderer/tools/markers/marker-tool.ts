import { create } from 'zustand';
import { newPlace, type Draft } from '../../../shared/level/draft.ts';
import { allowedPosition } from '../../../shared/level/edits/limits.ts';
import { tidyVector } from '../../../shared/level/edits/tidy.ts';
import { newMarker } from '../../../shared/level/format/markers.ts';
import { RADIANS_PER_DEGREE } from '../../../shared/math/rotation.ts';
import { add, scale } from '../../../shared/math/vector.ts';
import { hasSurface } from '../../../shared/solids/kinds.ts';
import { markerKindOf, stands, type Marker } from '../../../shared/solids/marker.ts';
import { openLevel } from '../../editor/open-level.ts';
import { chooseTool } from '../choose-tool.ts';
import { editGesture, editOnce } from '../editing.ts';
import { gridPointUnder, type GridPoint } from '../grid-point.ts';
import { snapAngle } from '../grid.ts';
import { UP } from '../ground.ts';
import { slideOnPlane } from '../slide.ts';
import type { Pointer, Tool } from '../tool.ts';
import { marksOfMarker } from './marker-marks.ts';

/** A light in the very face of a wall would be half inside it. */
const CLEARANCE_METRES = 0.5;

const useMarkerKind = create<string>(() => 'spawn');

export function chooseMarker(kind: string): void {
  useMarkerKind.setState(kind);
  chooseTool('marker');
}

function markerAt(id: string, { point, normal }: GridPoint, yaw: number): Marker {
  const marker = newMarker(useMarkerKind.getState(), { id, position: point, rotation: [0, yaw, 0] });
  const isClear = stands(marker) && normal[1] > 0.5;
  return isClear ? marker : { ...marker, position: tidyVector(add(point, scale(normal, CLEARANCE_METRES))) };
}

function addMarker(draft: Draft, place: GridPoint, yaw: number): string[] {
  const marker = { ...markerAt('', place, yaw), ...newPlace(draft, useMarkerKind.getState()) };
  allowedPosition(marker.position);
  draft.put(marker);
  return [marker.id];
}

/** From the top, a marker stands on the solid that a click would select. */
function placeUnder(pointer: Pointer): GridPoint | undefined {
  const { view, hit } = pointer;
  const place = gridPointUnder(pointer);
  if (!place || !view.orthographic || view.forward[1] === 0 || !hit || !hasSurface(hit.solid)) return place;
  return { ...place, point: tidyVector([place.point[0], hit.point[1], place.point[2]]) };
}

const finish = (): void => chooseTool('select');

/** Places one marker, and hands over to the select tool. */
export const markerTool: Tool = {
  offer(pointer) {
    const { title } = markerKindOf(useMarkerKind.getState());
    const place = placeUnder(pointer);
    if (!place) return { hint: `Point at a floor or a wall to place a ${title.toLowerCase()}` };
    const marker = markerAt('', place, 0);
    return {
      hint: `Click to place a ${title.toLowerCase()} · Drag to set the way that it faces`,
      cursor: 'crosshair',
      marks: marksOfMarker(pointer.view, { marker, box: openLevel().world.boxOf(marker) }),
      click: () => editOnce(`Add ${title}`, (draft) => addMarker(draft, place, 0), finish),
      drag(press) {
        const slide = slideOnPlane(press, place.point, UP);
        return editGesture({
          label: `Add ${title}`,
          hint: 'Drag the way that it faces',
          read(now) {
            const [x, , z] = slide(now);
            return x === 0 && z === 0 ? 0 : snapAngle(Math.atan2(-x, -z) / RADIANS_PER_DEGREE);
          },
          edit: (draft, yaw) => addMarker(draft, place, yaw),
          committed: finish,
        });
      },
    };
  },
};
