import { reachAlong, type EyeBox } from '../eye-box.ts';
import { dotAt, FORWARD, RIGHT, UP, type Lens } from '../lens.ts';
import { NEAREST_INVERSE_DEPTH, ScreenGrid, type ScreenRectangle } from './screen-grid.ts';
import { MOST_VOLUMES, ShadowVolumes } from './shadow-volumes.ts';

const COARSE_ROWS = 180;
/** An occluder at least this many coarse cells across loses little to the cells that it half covers. */
const LARGE_CELLS = 12;
/** One under this many across would cover next to no whole cell. */
const FEWEST_COARSE_CELLS = 4;

const rectangle: ScreenRectangle = new Float64Array(5);

/**
 * Proves boxes hidden, in two ways. Large occluders are drawn into a coarse depth buffer, where they
 * can hide a box together. Small ones, such as roofs seen from the air, cover few whole cells: they are
 * drawn into a finer grid that only nominates one, and the box is then tested against its exact shadow.
 */
export class Occlusion {
  readonly #volumes = new ShadowVolumes();
  readonly #coarse = new ScreenGrid(true);
  readonly #fine = new ScreenGrid(false);
  #lens: Lens | undefined;

  get isFull(): boolean {
    return this.#volumes.last === MOST_VOLUMES - 1;
  }

  begin(lens: Lens): void {
    const cellPixels = Math.sqrt((lens.width * lens.height * 9) / 16) / COARSE_ROWS;
    this.#lens = lens;
    this.#volumes.last = 0;
    this.#coarse.clear(lens, cellPixels);
    this.#fine.clear(lens, cellPixels / 2);
  }

  addOccluder(box: EyeBox): void {
    const lens = this.#lens!;
    if (!this.#volumes.add(box, lens)) return;
    if (!frame(box, lens)) rectangle.set([0, 0, lens.width, lens.height]);
    const pixels = Math.sqrt((rectangle[2] - rectangle[0]) * (rectangle[3] - rectangle[1]));
    const cells = pixels * this.#coarse.cellsPerPixel;
    if (cells >= FEWEST_COARSE_CELLS) this.#coarse.draw(this.#volumes, rectangle, lens);
    if (cells < LARGE_CELLS) this.#fine.draw(this.#volumes, rectangle, lens);
  }

  /** True only if no part of the box that is on the screen can be seen. */
  hides(box: EyeBox): boolean {
    const lens = this.#lens!;
    const { axes } = lens;
    const inverseDepth = 1 / dotAt(box, 0, axes, FORWARD);
    if (!(inverseDepth > 0)) return false;
    const x = lens.width / 2 + dotAt(box, 0, axes, RIGHT) * inverseDepth * lens.focalPixels;
    const y = lens.height / 2 + dotAt(box, 0, axes, UP) * inverseDepth * lens.focalPixels;

    const coarse = this.#coarse;
    const coarseCell = coarse.cellAt(x, y);
    if (coarse.depths[coarseCell] > inverseDepth) {
      if (frame(box, lens) && coarse.covers(rectangle)) return true;
      if (this.#volumes.contains(coarse.owners[coarseCell], box)) return true;
    }
    const nominee = this.#fine.owners[this.#fine.cellAt(x, y)];
    return nominee !== 0 && this.#volumes.contains(nominee, box);
  }
}

/** Bounds the box on the screen, in `rectangle`. False if it reaches behind the eye. */
function frame(box: EyeBox, { axes, width, height, focalPixels }: Lens): boolean {
  const depth = dotAt(box, 0, axes, FORWARD);
  const leastDepth = depth - reachAlong(box, axes[FORWARD], axes[FORWARD + 1], axes[FORWARD + 2]);
  if (leastDepth <= 0) return false;
  for (let side = 0; side < 2; side++) {
    const axis = side === 0 ? RIGHT : UP;
    // Shearing the view to look straight at the centre leaves only the box's own reach to divide by depth.
    const slope = dotAt(box, 0, axes, axis) / depth;
    const reach = reachAlong(
      box,
      axes[axis] - slope * axes[FORWARD],
      axes[axis + 1] - slope * axes[FORWARD + 1],
      axes[axis + 2] - slope * axes[FORWARD + 2],
    );
    const middle = (side === 0 ? width : height) / 2 + slope * focalPixels;
    rectangle[side] = middle - (reach / leastDepth) * focalPixels;
    rectangle[side + 2] = middle + (reach / leastDepth) * focalPixels;
  }
  rectangle[NEAREST_INVERSE_DEPTH] = 1 / leastDepth;
  return true;
}
