import { centreOf, cornersOf, cornersOfBounds, sizeOf, type Bounds } from '../../shared/math/bounds.ts';
import { add, dot, scale, subtract, type Vec3 } from '../../shared/math/vector.ts';
import { projectPoint, viewpointOf, type Camera } from '../../shared/view/camera.ts';
import { cssSize } from '../viewport/canvas-size.ts';
import { camera, HOME_CAMERA, HOME_PLAN, setCamera, setPlan } from './camera.ts';
import { openLevel } from './open-level.ts';
import { activeFacing, cameraOf, panesIn, PLAN_FACINGS } from './panes.ts';

/** The part of the picture's width and height that is filled. A selection leaves room for its dimensions. */
const SELECTION_FILL = 0.7;
const LEVEL_FILL = 0.92;
const PLAN_FILL = 0.8;
const NEAREST_TO_SELECTION_METRES = 0.25;
/** A small level is shown with room around it to build in. */
const NEAREST_TO_LEVEL_METRES = 9;
/** Up to this many solids are framed by their own corners, which is tighter than by their bounds. */
const MOST_SOLIDS_FITTED = 1000;
const CENTRING_ROUNDS = 3;

let framed:
  { readonly camera: Camera; readonly revision: number; readonly modelRevision: number } | undefined;

/** Looks at the middle of the bounds, in every pane, the way that each looks now. */
export function frameBounds(bounds: Bounds): void {
  framePlan(bounds, SELECTION_FILL, NEAREST_TO_SELECTION_METRES);
  setCamera(
    fitted(camera(), centreOf(bounds), cornersOfBounds(bounds), SELECTION_FILL, NEAREST_TO_SELECTION_METRES),
  );
}

/** Shows all of the level, looking the way that `from` does. The first camera looks from above +X +Z. */
export function frameLevel(from = HOME_CAMERA): void {
  const { world, document } = openLevel();
  const { bounds } = world;
  framed = undefined;
  if (!bounds) {
    setPlan(HOME_PLAN);
    return setCamera(HOME_CAMERA);
  }
  framePlan(bounds, PLAN_FILL, NEAREST_TO_LEVEL_METRES);
  const points =
    document.slotCount > MOST_SOLIDS_FITTED
      ? cornersOfBounds(bounds)
      : document.solids().flatMap((solid) => (solid.hidden ? [] : cornersOf(world.boxOf(solid))));
  let framing = fitted(from, centreOf(bounds), points, LEVEL_FILL, NEAREST_TO_LEVEL_METRES);
  for (let round = 0; round < CENTRING_ROUNDS; round++) {
    framing = fitted(from, middleOfPicture(framing, points), points, LEVEL_FILL, NEAREST_TO_LEVEL_METRES);
  }
  setCamera(framing);
  if (world.models.busy)
    framed = { camera: framing, revision: document.revision, modelRevision: world.models.revision };
}

/** A model's size is known only after its level has opened. The camera follows until the user takes over. */
export function reframeIfUntouched(): void {
  const { document, world } = openLevel();
  const isUntouched = framed?.camera === camera() && framed.revision === document.revision;
  if (isUntouched && framed?.modelRevision !== world.models.revision) frameLevel(camera());
}

/** All panes are of one size. */
function paneSize(): [width: number, height: number] {
  const [{ width, height }] = panesIn(cssSize());
  return [width, height];
}

/** An orthographic view that is alone is fitted by itself. Otherwise the scale suits all three. */
function framePlan(bounds: Bounds, fill: number, leastSpan: number): void {
  const isAlone = panesIn(cssSize()).length === 1 && activeFacing() !== 'perspective';
  const size = sizeOf(bounds);
  const spans = (isAlone ? [activeFacing()] : PLAN_FACINGS).flatMap((facing) => {
    const { right, up, width, height } = viewpointOf(cameraOf(facing), ...paneSize());
    return [(Math.abs(dot(size, right)) * height) / width, Math.abs(dot(size, up))];
  });
  setPlan({ centre: centreOf(bounds), span: Math.max(Math.max(...spans) / fill, leastSpan) });
}

/** As near to the target as shows every point. */
function fitted(from: Camera, target: Vec3, points: readonly Vec3[], fill: number, nearest: number): Camera {
  const { right, up, forward, width, height, focalPixels } = viewpointOf(from, ...paneSize());
  const metres = points.reduce((most, point) => {
    const offset = subtract(point, target);
    const across = Math.max(Math.abs(dot(offset, right)) / width, Math.abs(dot(offset, up)) / height);
    return Math.max(most, (2 * across * focalPixels) / fill - dot(offset, forward));
  }, nearest);
  return { eye: add(target, scale(forward, -metres)), target, fov: from.fov };
}

/** Perspective makes the near side larger, so the middle of what is seen is not the middle of the bounds. */
function middleOfPicture(framing: Camera, points: readonly Vec3[]): Vec3 {
  const view = viewpointOf(framing, ...paneSize());
  const pixels = points.map((point) => projectPoint(view, point)).filter(({ depth }) => depth > 0);
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const { x, y, depth } = projectPoint(view, framing.target);
  const across = scale(view.right, middle(pixels.map((pixel) => pixel.x)) - x);
  const upward = scale(view.up, y - middle(pixels.map((pixel) => pixel.y)));
  return add(framing.target, scale(add(across, upward), depth / view.focalPixels));
}
