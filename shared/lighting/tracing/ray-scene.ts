import { isCarved } from '../../carving/body.ts';
import { hasQuickPieces, piecesOf } from '../../carving/pieces-of.ts';
import { surfaceOf } from '../../carving/surface-of.ts';
import { THINNEST_HALF_SIZE } from '../../geometry/shape.ts';
import { boundsOfBox, type OrientedBox } from '../../math/bounds.ts';
import { grown } from '../../math/grow.ts';
import { block } from '../../solids/block.ts';
import { BOX_FACE_NAMES } from '../../solids/box-faces.ts';
import { parametricKindOf } from '../../solids/kinds.ts';
import { isMesh } from '../../solids/mesh.ts';
import type { SizedSolid, Solid } from '../../solids/solid.ts';
import type { SurfaceFace } from '../../solids/surface.ts';
import { isTerrain } from '../../solids/terrain.ts';
import { ConvexPieces } from './convex-pieces.ts';
import { contact, FRONT, INSIDE, setContact, type TracedForm } from './form.ts';
import { Ground } from './ground.ts';
import { ITEM_FLOATS, newRay, RAY_END, RayTree, type FlatRay, type RayTarget } from './ray-tree.ts';
import { trianglesOfSurface } from './triangles.ts';

/** A solid's row: the origin of its form, the three axes that take the world into it, and its half size. */
const ROW_FLOATS = 15;
const AXES = 3;
const HALF_SIZE = 12;
const [ABSENT, BOX, FORMED] = [0, 1, 2];
const BOX_FACES: readonly SurfaceFace[] = BOX_FACE_NAMES.map((name) => ({ name }));
const MOST_PLANES_IN_PIECE = 80;
const MOST_SHARED_FORMS = 8192;
const NO_TREE = new RayTree([], new Int32Array(0));

/** The solids that stop light, by slot. An edit costs what it touches: solids that moved have a small tree of their own. */
export class RayScene implements RayTarget {
  /** Of the last hit: the slot, a unit normal that faces the ray, and `FRONT`, `BACK` or `INSIDE`. */
  slot = 0;
  readonly normal = new Float64Array(3);
  side = FRONT;
  /** Rays cast so far. */
  rays = 0;

  readonly #solids: (Solid | undefined)[] = [];
  readonly #forms: (TracedForm | undefined)[] = [];
  readonly #sharedForms = new Map<string, TracedForm>();
  #sorts = new Int32Array(0);
  #rows = new Float64Array(0);
  #boxes = new Float64Array(0);
  #settled = NO_TREE;
  #settledCount = 0;
  #moved = NO_TREE;
  readonly #movedSlots = new Set<number>();
  readonly #local = newRay();
  #stopsAtFirst = false;

  get solid(): Solid {
    return this.#solids[this.slot]!;
  }

  get face(): SurfaceFace {
    return (this.#forms[this.slot]?.faces ?? BOX_FACES)[contact.face];
  }

  /** The middle one of the three extents of the solid that was hit. */
  get breadth(): number {
    const [rows, at] = [this.#rows, this.slot * ROW_FLOATS + HALF_SIZE];
    return (
      2 * Math.max(Math.min(rows[at], rows[at + 1]), Math.min(Math.max(rows[at], rows[at + 1]), rows[at + 2]))
    );
  }

  /** A model comes with its form. Takes effect at the next `commit`. */
  put(slot: number, solid: Solid, box: OrientedBox, model?: TracedForm): void {
    this.remove(slot);
    const isBox = solid.kind === block.id && !isCarved(solid);
    this.#solids[slot] = solid;
    this.#forms[slot] = model;
    this.#sorts[slot] = isBox ? BOX : FORMED;
    const axes = box.basis.flatMap((direction, axis) =>
      isMesh(solid)
        ? direction.map((part) => part / Math.max(box.halfSize[axis], THINNEST_HALF_SIZE))
        : direction,
    );
    this.#rows.set(
      [...(isMesh(solid) ? box.centre : solid.position), ...axes, ...box.halfSize],
      slot * ROW_FLOATS,
    );
    const { min, max } = boundsOfBox(box);
    this.#boxes.set([...min, ...max], slot * ITEM_FLOATS);
    this.#movedSlots.add(slot);
  }

  remove(slot: number): void {
    this.#sorts = grown(this.#sorts, slot + 1);
    this.#rows = grown(this.#rows, (slot + 1) * ROW_FLOATS);
    this.#boxes = grown(this.#boxes, (slot + 1) * ITEM_FLOATS);
    while (this.#solids.length <= slot) this.#forms[this.#solids.push(undefined) - 1] = undefined;
    this.#solids[slot] = this.#forms[slot] = undefined;
    this.#sorts[slot] = ABSENT;
    this.#movedSlots.delete(slot);
  }

  /** A solid that has moved is still offered at its old place in the settled tree, which does no harm. */
  commit(): void {
    if (this.#movedSlots.size > this.#settledCount / 16) {
      const slots = Int32Array.from(this.#solids.keys()).filter((slot) => this.#sorts[slot] !== ABSENT);
      this.#settled = new RayTree(this.#boxes, slots);
      this.#settledCount = slots.length;
      this.#movedSlots.clear();
    }
    this.#moved = new RayTree(this.#boxes, Int32Array.from(this.#movedSlots));
  }

  /** Ends the ray at the first surface, if it meets one. */
  trace(ray: FlatRay): boolean {
    this.rays++;
    this.#stopsAtFirst = false;
    const hasMet = this.#settled.cast(ray, this, false);
    if (!this.#moved.cast(ray, this, false) && !hasMet) return false;
    const rows = this.#rows;
    const at = this.slot * ROW_FLOATS + AXES;
    const local = contact.normal;
    const x = rows[at] * local[0] + rows[at + 3] * local[1] + rows[at + 6] * local[2];
    const y = rows[at + 1] * local[0] + rows[at + 4] * local[1] + rows[at + 7] * local[2];
    const z = rows[at + 2] * local[0] + rows[at + 5] * local[1] + rows[at + 8] * local[2];
    const factor = 1 / Math.sqrt(x * x + y * y + z * z);
    this.normal[0] = x * factor;
    this.normal[1] = y * factor;
    this.normal[2] = z * factor;
    this.side = contact.side;
    return true;
  }

  /** It spoils the last hit. */
  blocks(ray: FlatRay): boolean {
    this.rays++;
    this.#stopsAtFirst = true;
    return this.#settled.cast(ray, this, true) || this.#moved.cast(ray, this, true);
  }

  meet(slot: number, ray: FlatRay): boolean {
    const sort = this.#sorts[slot];
    if (sort === ABSENT) return false;
    const rows = this.#rows;
    const local = this.#local;
    const row = slot * ROW_FLOATS;
    const x = ray[0] - rows[row];
    const y = ray[1] - rows[row + 1];
    const z = ray[2] - rows[row + 2];
    for (let axis = 0, at = row + AXES; axis < 3; axis++, at += 3) {
      local[axis] = rows[at] * x + rows[at + 1] * y + rows[at + 2] * z;
      local[3 + axis] = rows[at] * ray[3] + rows[at + 1] * ray[4] + rows[at + 2] * ray[5];
    }
    local[RAY_END] = ray[RAY_END];
    const hasMet =
      sort === BOX
        ? meetBox(local, rows, row + HALF_SIZE)
        : (this.#forms[slot] ??= this.#formOf(this.#solids[slot]!)).trace(local, this.#stopsAtFirst);
    if (!hasMet) return false;
    ray[RAY_END] = local[RAY_END];
    this.slot = slot;
    return true;
  }

  /** Made when a ray first comes near, and shared by all solids of the same form. */
  #formOf(solid: Solid): TracedForm {
    if (isTerrain(solid)) return new Ground(solid);
    const { kind, size, planes, cuts, clips } = solid;
    const parameters = parametricKindOf(solid).parameters.map(({ key }) => solid[key]);
    const key = JSON.stringify([kind, size, planes, cuts, clips, parameters]);
    let form = this.#sharedForms.get(key);
    if (!form) {
      const isSimple =
        hasQuickPieces(solid) && piecesOf(solid).every(({ length }) => length <= MOST_PLANES_IN_PIECE);
      form = isSimple
        ? new ConvexPieces(piecesOf(solid))
        : trianglesOfSurface(surfaceOf(solid as SizedSolid));
      if (this.#sharedForms.size >= MOST_SHARED_FORMS) this.#sharedForms.clear();
      this.#sharedForms.set(key, form);
    }
    return form;
  }
}

function meetBox(ray: FlatRay, halfSizes: Float64Array, at: number): boolean {
  let enter = 0;
  let leave = ray[RAY_END];
  let entered = -1;
  for (let axis = 0; axis < 3; axis++) {
    const per = 1 / (ray[3 + axis] || 1e-30);
    const middle = -ray[axis] * per;
    const half = halfSizes[at + axis] * Math.abs(per);
    if (middle - half > enter) {
      enter = middle - half;
      entered = axis;
    }
    if (middle + half < leave) leave = middle + half;
  }
  if (enter > leave) return false;
  ray[RAY_END] = enter;
  if (entered < 0) return setContact(0, 1, 0, 0, INSIDE);
  const isHigh = ray[3 + entered] < 0;
  setContact(0, 0, 0, 2 * entered + (isHigh ? 1 : 0), FRONT);
  contact.normal[entered] = isHigh ? 1 : -1;
  return true;
}
