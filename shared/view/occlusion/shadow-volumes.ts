import { HALF_AXES, halfSizeAlong, RADIUS, reachAlong, unitEyeAlong, type EyeBox } from '../eye-box.ts';
import { dotAt, FORWARD, type Lens } from '../lens.ts';

/** A box shows at most three faces and six outline edges. */
export const MOST_PLANES = 9;
/** A unit normal and an offset: a point `p` is inside when `normal · p ≥ offset`. The eye is the origin. */
export const PLANE_FLOATS = 4;
export const MOST_VOLUMES = 8192;

/** A rasteriser may move a vertex by a sixteenth of a pixel, so volumes are drawn in by twice that. */
const SNAP_PIXELS = 1 / 8;
/** A few steps of a 24-bit depth buffer. Surfaces closer in depth than this may show through each other. */
const DEPTH_STEPS = 2 ** -21;

const LEAST_FACE_SHARE = 1 / 10;

const unitEye = new Float64Array(3);

/** Whether the eye is in the box, or the near plane might cut into it. It leaves the eye's place in `unitEye`. */
export function isAtEye(box: EyeBox, lens: Lens): boolean {
  let squaredGap = 0;
  for (let axis = 0; axis < 3; axis++) {
    unitEye[axis] = unitEyeAlong(box, axis);
    squaredGap += (Math.max(0, Math.abs(unitEye[axis]) - 1) * halfSizeAlong(box, axis)) ** 2;
  }
  return !(Math.sqrt(squaredGap) > lens.near * lens.cornerReach);
}

/** The spaces that opaque boxes hide from the eye. Each is convex: the planes of its faces, then of its outline. */
export class ShadowVolumes {
  readonly planes = new Float64Array(MOST_VOLUMES * MOST_PLANES * PLANE_FLOATS);
  readonly planeCounts = new Uint8Array(MOST_VOLUMES);
  /** Volumes are numbered from 1, so that 0 can mean none. */
  last = 0;
  /** How many of the last volume's planes are faces. */
  faceCount = 0;

  /** Returns false, and adds nothing, if the near plane might cut into the box and let the eye through. */
  add(box: EyeBox, lens: Lens): boolean {
    if (isAtEye(box, lens)) return false;

    // A face's area on the screen goes with the eye's height over it in unit space. A slab's rim adds
    // next to nothing to its shadow but nearly doubles the planes, so it is treated as unseen.
    const highest = Math.max(Math.abs(unitEye[0]), Math.abs(unitEye[1]), Math.abs(unitEye[2])) - 1;
    for (let axis = 0; axis < 3; axis++) {
      if (Math.abs(unitEye[axis]) - 1 < LEAST_FACE_SHARE * highest) unitEye[axis] = 0;
    }

    this.planeCounts[++this.last] = 0;
    for (let axis = 0; axis < 3; axis++) if (Math.abs(unitEye[axis]) > 1) this.#addFace(box, axis, lens);
    this.faceCount = this.planeCounts[this.last];
    for (let face = 0; face < 3; face++) {
      if (Math.abs(unitEye[face]) <= 1) continue;
      for (let turn = 1; turn <= 2; turn++) {
        const beside = (face + turn) % 3;
        if (unitEye[beside] <= 1) this.#addOutline(box, face, beside, 1, lens);
        if (unitEye[beside] >= -1) this.#addOutline(box, face, beside, -1, lens);
      }
    }
    return true;
  }

  contains(volume: number, box: EyeBox): boolean {
    const { planes } = this;
    const first = volume * MOST_PLANES * PLANE_FLOATS;
    for (let at = first + (this.planeCounts[volume] - 1) * PLANE_FLOATS; at >= first; at -= PLANE_FLOATS) {
      const inside = dotAt(planes, at, box, 0) - planes[at + 3];
      if (inside < box[RADIUS] && inside < reachAlong(box, planes[at], planes[at + 1], planes[at + 2])) {
        return false;
      }
    }
    return true;
  }

  #addFace(box: EyeBox, axis: number, lens: Lens): void {
    const at = HALF_AXES + 3 * axis;
    const half = halfSizeAlong(box, axis);
    const inward = -Math.sign(unitEye[axis]) / half;
    const offset = (Math.abs(unitEye[axis]) - 1) * half;
    this.#addPlane(box[at] * inward, box[at + 1] * inward, box[at + 2] * inward, offset, lens);
  }

  /** The plane through the eye and the edge between a face that is seen and one that is not. */
  #addOutline(box: EyeBox, face: number, beside: number, side: number, lens: Lens): void {
    const faceAt = HALF_AXES + 3 * face;
    const besideAt = HALF_AXES + 3 * beside;
    const along = HALF_AXES + 3 * (3 - face - beside);
    const faceSide = Math.sign(unitEye[face]);
    const edgeX = box[0] + faceSide * box[faceAt] + side * box[besideAt];
    const edgeY = box[1] + faceSide * box[faceAt + 1] + side * box[besideAt + 1];
    const edgeZ = box[2] + faceSide * box[faceAt + 2] + side * box[besideAt + 2];
    const x = edgeY * box[along + 2] - edgeZ * box[along + 1];
    const y = edgeZ * box[along] - edgeX * box[along + 2];
    const z = edgeX * box[along + 1] - edgeY * box[along];
    const inward = (x * box[0] + y * box[1] + z * box[2] < 0 ? -1 : 1) / Math.sqrt(x * x + y * y + z * z);
    this.#addPlane(x * inward, y * inward, z * inward, 0, lens);
  }

  /** Both margins grow in step with depth, so leaning the plane back along the view takes them in exactly. */
  #addPlane(normalX: number, normalY: number, normalZ: number, offset: number, lens: Lens): void {
    const lean = SNAP_PIXELS / lens.focalPixels + (DEPTH_STEPS * offset) / lens.near;
    const x = normalX - lean * lens.axes[FORWARD];
    const y = normalY - lean * lens.axes[FORWARD + 1];
    const z = normalZ - lean * lens.axes[FORWARD + 2];
    const unit = 1 / Math.sqrt(x * x + y * y + z * z);
    const at = (this.last * MOST_PLANES + this.planeCounts[this.last]++) * PLANE_FLOATS;
    this.planes[at] = x * unit;
    this.planes[at + 1] = y * unit;
    this.planes[at + 2] = z * unit;
    this.planes[at + 3] = offset * unit;
  }
}
