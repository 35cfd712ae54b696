import { tidyVector } from '../../shared/level/edits/tidy.ts';
import type { Vec3 } from '../../shared/math/vector.ts';
import { firstCorner } from './draw-gesture.ts';
import { surfaceUnder, toWorld } from './drawing-surface.ts';
import { solidUnder } from './hit-under.ts';
import type { Pointer } from './tool.ts';

export interface GridPoint {
  readonly point: Vec3;
  readonly normal: Vec3;
}

/** The point of the grid nearest the pointer, on the face or the ground under it. It looks past markers. An orthographic view uses its drawing plane. */
export function gridPointUnder(pointer: Pointer): GridPoint | undefined {
  const hit = pointer.view.orthographic ? undefined : solidUnder(pointer.ray);
  const surface = surfaceUnder({ ...pointer, hit }, false);
  return (
    surface && {
      point: tidyVector(toWorld(surface, firstCorner(surface, pointer.view))),
      normal: hit?.normal ?? [0, 1, 0],
    }
  );
}
