import { Matrix3, Matrix4, Vector3 } from 'three';
import { perAxis, scale, subtract, type Vec3 } from '../../shared/math/vector.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { GRID_PERIOD_METRES } from './glsl.ts';

/** Keeps the farthest depth just short of the backdrop's. */
const FAR_DEPTH = 1 - 2 ** -21;

/** The uniforms that every material shares. Positions are relative to the eye, so floats stay small. */
export class SceneUniforms {
  readonly clipFromEye = { value: new Matrix4() };
  readonly rayFromClip = { value: new Matrix3() };
  readonly eye = { value: new Vector3() };
  readonly eyeRemainder = { value: new Vector3() };
  readonly gridOrigin = { value: new Vector3() };
  readonly gridMetres = { value: 1 };
  readonly hazeMetres = { value: 1 };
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
    this.eye.value.set(...eye);
    this.eyeRemainder.value.set(...perAxis((axis) => eye[axis] - Math.fround(eye[axis])));
    this.gridOrigin.value.set(...perAxis((axis) => eye[axis] % GRID_PERIOD_METRES));
    this.hazeMetres.value = 700 + 40 * near;
  }

  setPatchReach(eye: Vec3, cullingEye: Vec3, reach: number): void {
    this.patchCentre.value.set(...subtract(cullingEye, eye));
    this.patchReach.value = reach;
  }
}
