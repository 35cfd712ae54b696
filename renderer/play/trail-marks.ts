import type { Viewpoint } from '../../shared/view/camera.ts';
import { usePlay } from '../editor/play-state.ts';
import { figure, type Mark } from '../tools/marks.ts';

export function trailMarks(view: Viewpoint): Mark[] {
  const { trail } = usePlay.getState();
  return trail.length === 0 ? [] : [figure(view, 'bold', 'custom', trail)];
}
