import { BOX_FLOATS, CONE_FLOATS, SPHERE_FLOATS, type Shape } from '../geometry/shape.ts';
import type { ResidentShape } from '../residency/resident-shape.ts';
import { NEAREST_METRES } from './camera.ts';
import { halfSizeAlong, unitEyeAlong, type EyeBox } from './eye-box.ts';

/** The eye as one solid sees it. Facing is the same in any stretched space; distances are in metres. */
export class SolidSight {
  readonly unitEye = new Float64Array(3);
  readonly #halfSize = new Float64Array(3);
  #stretch = 1;
  #errorStretch = 1;

  aim(box: EyeBox, { stretchPerMetre, errorStretchPerMetre }: ResidentShape): void {
    let stretch = 0;
    let errorStretch = 0;
    for (let axis = 0; axis < 3; axis++) {
      const half = halfSizeAlong(box, axis);
      this.#halfSize[axis] = half;
      this.unitEye[axis] = unitEyeAlong(box, axis);
      stretch = Math.max(stretch, half * stretchPerMetre[axis]);
      errorStretch = Math.max(errorStretch, half * errorStretchPerMetre[axis]);
    }
    this.#stretch = stretch;
    this.#errorStretch = errorStretch;
  }

  errorMetres({ groups }: Shape, group: number): number {
    return groups.error[group] * this.#errorStretch;
  }

  /** The error of a group's parents as an angle: times the focal length, it is pixels. */
  errorAngle(shape: Shape, group: number): number {
    const { spheres } = shape.groups;
    const at = group * SPHERE_FLOATS;
    const x = (this.unitEye[0] - spheres[at]) * this.#halfSize[0];
    const y = (this.unitEye[1] - spheres[at + 1]) * this.#halfSize[1];
    const z = (this.unitEye[2] - spheres[at + 2]) * this.#halfSize[2];
    const distance = Math.sqrt(x * x + y * y + z * z) - spheres[at + 3] * this.#stretch;
    return this.errorMetres(shape, group) / Math.max(distance, NEAREST_METRES);
  }

  /** To the nearest point of the cluster's own box. */
  distanceTo({ clusters: { boxes } }: Shape, cluster: number): number {
    const at = cluster * BOX_FLOATS;
    let sum = 0;
    for (let axis = 0; axis < 3; axis++) {
      const eye = this.unitEye[axis];
      const gap = Math.max(0, boxes[at + axis] - eye, eye - boxes[at + 3 + axis]) * this.#halfSize[axis];
      sum += gap * gap;
    }
    return Math.sqrt(sum);
  }

  isTurnedAway({ clusters: { cones } }: Shape, cluster: number): boolean {
    const at = cluster * CONE_FLOATS;
    const x = cones[at] - this.unitEye[0];
    const y = cones[at + 1] - this.unitEye[1];
    const z = cones[at + 2] - this.unitEye[2];
    const along = x * cones[at + 3] + y * cones[at + 4] + z * cones[at + 5];
    return along >= 0 && along * along >= cones[at + 6] * cones[at + 6] * (x * x + y * y + z * z);
  }
}
