import { Matrix3, Matrix4, Vector3 } from 'three';
import { cornersOfBounds, type Bounds } from '../../shared/math/bounds.ts';
import { dot, perAxis, scale, subtract, ZERO, type Vec3 } from '../../shared/math/vector.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { EVERYWHERE_METRES, GRID_PERIOD_METRES } from './glsl.ts';
import { MAJOR_LINE_STEPS } from './plan-grid.ts';

/** Keeps the farthest depth just short of the backdrop's. */
export const FAR_DEPTH = 1 - 2 ** -21;
const HORIZON_DEPTH = 0.09;
const LANDSCAPE_HORIZON_DEPTH = 1;
const FARTHEST_HAZE_METRES = 12_000;
const CLOSEST_LINES_PIXELS = 8;

/** The uniforms that every material shares. Positions are relative to the eye, so floats stay small. */
export class SceneUniforms {
  readonly clipFromEye = { value: new Matrix4() };
  readonly rayFromClip = { value: new Matrix3() };
  readonly eye = { value: new Vector3() };
  readonly eyeRemainder = { value: new Vector3() };
  readonly gridOrigin = { value: new Vector3() };
  readonly gridMetres = { value: 1 };
  /** The direction of an orthographic view. */
  readonly sight = { value: new Vector3() };
  /** The width of an orthographic view's lines. Zero leaves sheets as they are. */
  readonly pixelMetres = { value: 0 };
  readonly hazeMetres = { value: 1 };
  /** How far below the horizon the backdrop's haze reaches, as a sine. */
  readonly horizonDepth = { value: HORIZON_DEPTH };
  readonly patchCentre = { value: new Vector3() };
  readonly patchReach = { value: 0 };
  readonly hoveredSlot = { value: -1 };
  readonly pixelRatio = { value: 1 };

  /** The projection has no far plane. */
  setViewpoint({ eye, right, up, forward, width, height, focalPixels }: Viewpoint, near: number): void {
    const across = scale(right, (2 * focalPixels) / width);
    const upward = scale(up, (2 * focalPixels) / height);
    this.clipFromEye.value.set(
      ...across,
      0,
      ...upward,
      0,
      ...scale(forward, FAR_DEPTH),
      -2 * near,
      ...forward,
      0,
    );
    const halfWidth = scale(right, width / 2 / focalPixels);
    const halfHeight = scale(up, height / 2 / focalPixels);
    this.rayFromClip.value.fromArray([...halfWidth, ...halfHeight, ...forward]);
    this.#setEye(eye);
    this.hazeMetres.value = 700 + 40 * near;
  }

  /** After `setViewpoint`. Haze gives a landscape depth without hiding its far side, and softens its edge. */
  setLandscape(widthMetres: number): void {
    this.hazeMetres.value = Math.max(this.hazeMetres.value, Math.min(3 * widthMetres, FARTHEST_HAZE_METRES));
    this.horizonDepth.value = widthMetres > 0 ? LANDSCAPE_HORIZON_DEPTH : HORIZON_DEPTH;
  }

  /** Depth runs evenly from the near plane, which the shaders take as the eye's, to just past `bounds`. */
  setOrthographic(view: Viewpoint, bounds: Bounds | undefined): void {
    const { origin } = view.orthographic!;
    const depths = (bounds ? cornersOfBounds(bounds) : []).map((at) =>
      dot(subtract(at, origin), view.forward),
    );
    this.setParallel(view, 2 * Math.max(1, ...depths));
  }

  /** The same, with the far plane this many metres past the near one. */
  setParallel(view: Viewpoint, far: number): void {
    const { right, up, forward, width, height } = view;
    const { origin, pixelsPerMetre } = view.orthographic!;
    const across = scale(right, (2 * pixelsPerMetre) / width);
    const upward = scale(up, (2 * pixelsPerMetre) / height);
    this.clipFromEye.value.set(...across, 0, ...upward, 0, ...scale(forward, 2 / far), -1, 0, 0, 0, 1);
    const halfWidth = scale(right, width / 2 / pixelsPerMetre);
    const halfHeight = scale(up, height / 2 / pixelsPerMetre);
    this.rayFromClip.value.fromArray([...halfWidth, ...halfHeight, ...ZERO]);
    this.sight.value.set(...forward);
    this.#setEye(origin);
    // Relief has no distance to fade over.
    this.setPatchReach(origin, origin, EVERYWHERE_METRES);
  }

  #setEye(eye: Vec3): void {
    this.eye.value.set(...eye);
    this.eyeRemainder.value.set(...perAxis((axis) => eye[axis] - Math.fround(eye[axis])));
    this.gridOrigin.value.set(...perAxis((axis) => eye[axis] % GRID_PERIOD_METRES));
  }

  /** The lines of an orthographic view's grid: the grid step, doubled until they are far enough apart. */
  setPlanGrid(origin: Vec3, gridMetres: number, metresPerPixel: number): void {
    const doublings = Math.ceil(Math.log2((CLOSEST_LINES_PIXELS * metresPerPixel) / gridMetres));
    const metres = gridMetres * 2 ** Math.max(doublings, 0);
    this.pixelMetres.value = metresPerPixel;
    this.gridMetres.value = metres;
    this.gridOrigin.value.set(...perAxis((axis) => origin[axis] % (MAJOR_LINE_STEPS * metres)));
  }

  setPatchReach(eye: Vec3, cullingEye: Vec3, reach: number): void {
    this.patchCentre.value.set(...subtract(cullingEye, eye));
    this.patchReach.value = reach;
  }
}
