import { centreOf, cornersOfBounds, type Bounds } from '../../shared/math/bounds.ts';
import { add, dot, scale, subtract } from '../../shared/math/vector.ts';
import { viewpointOf, type Camera } from '../../shared/view/camera.ts';
import { HOME_CAMERA, setCamera } from './camera.ts';
import { openLevel } from './open-level.ts';

/** The part of the picture's width and height that framed bounds may fill. */
const FILL = 0.85;
const NEAREST_FRAMING_METRES = 0.25;
/** A small level opens with room around it to build in. */
const NEAREST_OPENING_METRES = 9;

/** The camera that looks the same way as `from`, with all of the bounds in a picture of this aspect. */
export function cameraFraming(
  bounds: Bounds,
  from: Camera,
  aspect: number,
  nearest = NEAREST_FRAMING_METRES,
): Camera {
  const { right, up, forward, focalPixels } = viewpointOf(from, aspect, 1);
  const target = centreOf(bounds);
  const needs = cornersOfBounds(bounds).map((corner) => {
    const offset = subtract(corner, target);
    const across = Math.max(Math.abs(dot(offset, right)) / aspect, Math.abs(dot(offset, up)));
    return (2 * across * focalPixels) / FILL - dot(offset, forward);
  });
  return { eye: add(target, scale(forward, -Math.max(nearest, ...needs))), target, fov: from.fov };
}

/** The first camera on a level: all of it, from above +X +Z. */
export function frameLevel(aspect = 1): void {
  const { bounds } = openLevel().world;
  setCamera(bounds ? cameraFraming(bounds, HOME_CAMERA, aspect, NEAREST_OPENING_METRES) : HOME_CAMERA);
}
