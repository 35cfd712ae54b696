import type { Bounds } from '../math/bounds.ts';
import { TexelTable } from '../residency/texel-table.ts';
import { FieldSampler } from './field-sampler.ts';
import { HEADER_WORD, Probes, SLOT_WORDS, slotWord, type Brick, type FieldShape } from './probe-layout.ts';
import { inheritProbes, isUnfilled, subsampleProbes } from './resample.ts';

const OCTANTS = [0, 1, 2, 3, 4, 5, 6, 7];

/** Hears that bricks have given way to others. */
type Successor = (gone: readonly Brick[], come: readonly Brick[]) => void;

/** An octree of bricks in a pool of fixed size. Every cell of its box is in exactly one brick. */
export class BrickField {
  readonly shape: FieldShape;
  readonly pool: number;
  readonly table = new TexelTable();
  readonly probes: Probes;
  readonly sampler: FieldSampler;
  /** By slot. */
  readonly bricks: (Brick | undefined)[] = [];
  /** The `revision` at which each slot last changed, and at which the links did. */
  readonly slotRevisions: Float64Array;
  linkRevision = 1;
  revision = 1;
  onSuccession: Successor = () => undefined;

  readonly #freeSlots: number[];
  readonly #freeLinks: number[] = [];
  #linkCount = 8;

  /** It starts as one brick. */
  constructor(shape: FieldShape, pool: number) {
    this.shape = shape;
    this.pool = pool;
    // One slot more, in which a brick's probes wait while its own slot is used again.
    this.table.reserve(slotWord(pool + 1));
    this.probes = new Probes(this.table.words.buffer);
    this.sampler = new FieldSampler(shape, this.probes);
    this.slotRevisions = new Float64Array(pool);
    this.#freeSlots = Array.from({ length: pool }, (_, at) => pool - 1 - at);
    this.#place(0, { slot: this.#freeSlots.pop()!, x: 0, y: 0, z: 0, size: shape.cells });
  }

  get freeSlots(): number {
    return this.#freeSlots.length;
  }

  /** The words at the start of the table that hold links. */
  get linkCount(): number {
    return this.#linkCount;
  }

  /** Its box, less a rim from which a reading might reach outside. */
  get inside(): Bounds {
    return this.boundsOf({ x: 0, y: 0, z: 0, size: this.shape.cells }, -1);
  }

  all(): Brick[] {
    return this.bricks.filter((brick) => brick !== undefined);
  }

  /** The number of bricks of each size. */
  census(): Record<number, number> {
    const counts: Record<number, number> = {};
    for (const { size } of this.all()) counts[size] = (counts[size] ?? 0) + 1;
    return counts;
  }

  has(brick: Brick): boolean {
    return this.bricks[brick.slot] === brick;
  }

  /** The brick that covers a cell, if that is in the box. */
  brickAt(x: number, y: number, z: number): Brick | undefined {
    if ((x | y | z) & -this.shape.cells) return undefined;
    return this.bricks[this.probes.words[this.#linkTo(x, y, z, 1)] >> 1];
  }

  /** In metres, grown by a margin. */
  boundsOf({ x, y, z, size }: Omit<Brick, 'slot'>, margin = 0): Bounds {
    const { origin, cellMetres } = this.shape;
    const [a, b, c] = [origin[0] + x * cellMetres, origin[1] + y * cellMetres, origin[2] + z * cellMetres];
    const far = size * cellMetres + margin;
    return { min: [a - margin, b - margin, c - margin], max: [a + far, b + far, c + far] };
  }

  /** The bricks that share a face, an edge or a corner with this one. */
  neighboursOf(brick: Brick): Brick[] {
    const { words } = this.probes;
    const found: Brick[] = [];
    const visit = (link: number, x: number, y: number, z: number, size: number): void => {
      if (x > brick.x + brick.size || y > brick.y + brick.size || z > brick.z + brick.size) return;
      if (x + size < brick.x || y + size < brick.y || z + size < brick.z) return;
      const half = size >> 1;
      if ((link & 1) === 0) {
        for (let at = 0; at < 8; at++)
          visit(
            words[(link >> 1) + at],
            x + (at & 1) * half,
            y + ((at >> 1) & 1) * half,
            z + (at >> 2) * half,
            half,
          );
      } else if (link >> 1 !== brick.slot) found.push(this.bricks[link >> 1]!);
    };
    visit(words[0], 0, 0, 0, this.shape.cells);
    return found;
  }

  /** Its eight children, which start with its light. Nothing, if they do not all fit in the pool. */
  split(parent: Brick): Brick[] | undefined {
    if (this.#freeSlots.length < 7) return undefined;
    const hasLight = !isUnfilled(this.probes, parent.slot);
    const first = this.#freeLinks.pop() ?? (this.#linkCount += 8) - 8;
    this.#setLink(this.#linkTo(parent.x, parent.y, parent.z, parent.size), 2 * first);
    this.#setAside(parent.slot);
    const size = parent.size / 2;
    const children = OCTANTS.map((octant) => {
      const slot = octant === 0 ? parent.slot : this.#freeSlots.pop()!;
      const [x, y, z] = [octant & 1, (octant >> 1) & 1, octant >> 2];
      const child = { slot, x: parent.x + x * size, y: parent.y + y * size, z: parent.z + z * size, size };
      if (hasLight) inheritProbes(this, this.pool, child, [x, y, z]);
      return this.#place(first + octant, child);
    });
    this.onSuccession([parent], children);
    return children;
  }

  /** The eight equal bricks of which this is the first, if there are such. */
  groupFrom({ x, y, z, size }: Brick): Brick[] | undefined {
    if ((x | y | z) & size || size === this.shape.cells) return undefined;
    const first = this.probes.words[this.#linkTo(x, y, z, 2 * size)] >> 1;
    const links = OCTANTS.map((octant) => this.probes.words[first + octant]);
    return links.every((link) => link & 1) ? links.map((link) => this.bricks[link >> 1]!) : undefined;
  }

  /** Makes one brick of a `groupFrom`, with every other probe of theirs. */
  merge(group: readonly Brick[]): void {
    const merged = { ...group[0], size: 2 * group[0].size };
    const link = this.#linkTo(merged.x, merged.y, merged.z, merged.size);
    this.#freeLinks.push(this.probes.words[link] >> 1);
    this.#setAside(merged.slot);
    const others = group.slice(1).map(({ slot }) => slot);
    subsampleProbes(this.probes, [this.pool, ...others], merged.slot);
    for (const slot of others) {
      this.#clear(slot);
      this.bricks[slot] = undefined;
      this.#freeSlots.push(slot);
    }
    this.onSuccession(group, [this.#place(link, merged)]);
  }

  /** Notes that a slot's probes were written, for the GPU and the workers. */
  touch(slot: number): void {
    this.slotRevisions[slot] = ++this.revision;
    this.table.touch(slotWord(slot), slotWord(slot + 1));
  }

  /** The index of the link to the cube of this size at a cell, or to the larger brick that is there. */
  #linkTo(x: number, y: number, z: number, size: number): number {
    const { words } = this.probes;
    let at = 0;
    for (let half = this.shape.cells >> 1; half >= size && (words[at] & 1) === 0; half >>= 1)
      at = (words[at] >> 1) + (x & half ? 1 : 0) + (y & half ? 2 : 0) + (z & half ? 4 : 0);
    return at;
  }

  #setLink(at: number, link: number): void {
    this.probes.words[at] = link;
    this.table.touch(at & ~3, (at & ~3) + 4);
    this.linkRevision = ++this.revision;
  }

  #place(link: number, brick: Brick): Brick {
    this.bricks[brick.slot] = brick;
    this.#setLink(link, 2 * brick.slot + 1);
    this.probes.words.set([brick.x, brick.y, brick.z, brick.size], slotWord(brick.slot) + HEADER_WORD);
    this.touch(brick.slot);
    return brick;
  }

  #setAside(slot: number): void {
    this.probes.words.copyWithin(slotWord(this.pool), slotWord(slot), slotWord(slot) + SLOT_WORDS);
    this.#clear(slot);
  }

  #clear(slot: number): void {
    this.probes.words.fill(0, slotWord(slot), slotWord(slot + 1));
    this.touch(slot);
  }
}
