import type { Viewpoint } from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { FLAG, standing } from '../tools/markers/silhouettes.ts';
import { figure } from '../tools/marks.ts';
import type { Feedback } from '../viewport/input/feedback.ts';
import { playScene } from './play-scene.ts';

/** In place of the tools' marks. Only the goals still to be reached are drawn over the picture. */
export const playFeedback = (view: Viewpoint): Feedback => ({
  hint: 'The mouse or the arrow keys look around · A click takes the mouse · Esc returns to the editor',
  cursor: 'crosshair',
  marks: [...(playScene.session?.goals ?? [])]
    .map((goal) => openLevel().world.posed(goal))
    .map(({ position }) => figure(view, 'wash', 'goal', standing(view, position, FLAG))),
});
