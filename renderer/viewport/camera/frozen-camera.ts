import { add, distance, dot, scale } from '../../../shared/math/vector.ts';
import { rayThrough, viewpointOf, type Viewpoint } from '../../../shared/view/camera.ts';
import { useViewSettings } from '../../editor/view-settings.ts';
import { figure, type Mark } from '../../tools/marks.ts';
import { panesIn } from '../../editor/panes.ts';
import { bufferSize } from '../canvas-size.ts';

/** Under Freeze View: the pyramid that the held camera sees, as far as its target. */
export function frozenCameraMarks(view: Viewpoint): Mark[] {
  const { frozen } = useViewSettings.getState();
  if (!frozen || distance(frozen.eye, view.eye) === 0) return [];
  const [{ width, height }] = panesIn(bufferSize());
  const held = viewpointOf(frozen, width, height);
  const depth = distance(frozen.eye, frozen.target);
  const corners = [
    rayThrough(held, 0, 0),
    rayThrough(held, width, 0),
    rayThrough(held, width, height),
    rayThrough(held, 0, height),
  ].map(({ origin, direction }) => add(origin, scale(direction, depth / dot(direction, held.forward))));
  const edges = corners.flatMap((corner, at) => [
    [held.eye, corner],
    [corner, corners[(at + 1) % corners.length]],
  ]);
  return [figure(view, 'wash', 'plain', edges)];
}
