import { tidy } from '../../../shared/level/edits/tidy.ts';
import { distance } from '../../../shared/math/vector.ts';
import { projectPoint, type Viewpoint } from '../../../shared/view/camera.ts';
import { hasSelection } from '../../editor/selection.ts';
import { disc, figure, readout, type Mark } from '../marks.ts';
import { selectOffer } from '../offers.ts';
import { clickSelect } from '../select-gesture.ts';
import type { Gesture, Handle, Pointer, Tool } from '../tool.ts';
import { previewMarks } from './clip-marks.ts';
import { clipPointUnder } from './clip-point.ts';
import { clipPlane, useClip, type ClipPoint } from './clip-state.ts';

const MOST_POINTS = 3;

const points = (): readonly ClipPoint[] => useClip.getState().points;

export const clipTool: Tool = {
  tracesSelection: true,
  offer(pointer) {
    if (pointer.control) return selectOffer(pointer);
    const next = points().length < MOST_POINTS ? clipPointUnder(pointer) : undefined;
    if (!next) return { hint: stepHint() };
    const place = (): void => {
      if (!hasSelection()) clickSelect(pointer);
      setPoint(points().length, next);
    };
    return {
      hint: stepHint(),
      cursor: 'crosshair',
      outlined: hasSelection() ? undefined : pointer.hit?.solid.id,
      marks: [disc(projectPoint(pointer.view, next.point), 4, 'fill', 'plain')],
      click: place,
      drag() {
        // The first drag lays a whole line. A later one places its point.
        const before = points();
        place();
        return pointGesture(Math.max(before.length, 1), before);
      },
    };
  },
  marks: (view) => [
    ...previewMarks(view),
    figure(view, 'bold', 'accent', points().length > 1 ? [points().map(({ point }) => point)] : []),
  ],
  handles: pointHandles,
};

function stepHint(): string {
  if (clipPlane()) {
    const third = points().length < MOST_POINTS ? ' · A third point tilts the plane' : '';
    return `Enter clips · Tab keeps the other side, or both${third} · Esc clears`;
  }
  if (points().length === 0) return 'Click two or three points, or drag a line · Ctrl-click selects';
  return points().length === 1 ? 'Click a second point' : 'These points give no plane: drag one aside';
}

/** Two points are never in one place. */
function setPoint(index: number, placed: ClipPoint): void {
  if (points().some(({ point }) => distance(point, placed.point) < 1e-6)) return;
  useClip.setState({ points: points().toSpliced(index, 1, placed) });
}

function pointHandles(view: Viewpoint): Handle[] {
  return points().flatMap(({ point }, index): Handle[] => {
    const at = projectPoint(view, point);
    if (at.depth <= 0) return [];
    const marks = [disc(at, 6, 'fill', 'accent')];
    return [
      { hint: `Drag to move this point · ${stepHint()}`, marks, drag: () => pointGesture(index, points()) },
    ];
  });
}

function pointGesture(index: number, before: readonly ClipPoint[]): Gesture {
  let last: Pointer | undefined;
  return {
    update(pointer) {
      last = pointer;
      const placed = clipPointUnder(pointer);
      if (placed) setPoint(index, placed);
    },
    commit: () => undefined,
    cancel: () => useClip.setState({ points: before }),
    hint: () => 'Release to place the point · Esc cancels',
    marks(view): Mark[] {
      const place = points()
        .at(index)
        ?.point.map((metres) => Number(tidy(metres).toFixed(3)));
      const dots = pointHandles(view).flatMap(({ marks }) => marks);
      return last && place ? [...dots, readout(last, place.join(', '))] : dots;
    },
  };
}
