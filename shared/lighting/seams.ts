import type { Vec3 } from '../math/vector.ts';
import type { BrickField } from './brick-field.ts';
import {
  BRICK_STEPS,
  PROBE_STEPS,
  PROBE_WORDS,
  probeIndex,
  probeWord,
  ROUGH,
  UNFILLED,
  type Brick,
  type Probes,
} from './probe-layout.ts';
import { isUnfilled, takeLight } from './resample.ts';

/** By probe, 1 if the brick traces it: its own 4 × 4 × 4, and the border where no equal brick does. */
export function tracedProbesOf(field: BrickField, { x, y, z, size }: Brick): Uint8Array {
  const isTraced = Array.from(
    { length: 8 },
    (_, beyond) =>
      beyond === 0 ||
      field.brickAt(x + (beyond & 1) * size, y + ((beyond >> 1) & 1) * size, z + (beyond >> 2) * size)
        ?.size !== size,
  );
  return Uint8Array.from(PROBE_STEPS, ([i, j, k]) =>
    Number(isTraced[(i >> 2) + 2 * (j >> 2) + 4 * (k >> 2)]),
  );
}

/** Visits the probes of `brick` that lie on `other`, which is no smaller, with their place in its steps. */
function eachShared(brick: Brick, other: Brick, visit: (probe: number, place: Vec3) => void): void {
  const ratio = brick.size / other.size;
  const [u, v, w] = [brick.x - other.x, brick.y - other.y, brick.z - other.z].map(
    (cells) => (cells * BRICK_STEPS) / other.size,
  );
  const first = (start: number): number => Math.max(0, -start / ratio);
  const last = (start: number): number => Math.min(BRICK_STEPS, (BRICK_STEPS - start) / ratio);
  for (let k = first(w); k <= last(w); k++) {
    for (let j = first(v); j <= last(v); j++) {
      for (let i = first(u); i <= last(u); i++)
        visit(probeIndex(i, j, k), [u + i * ratio, v + j * ratio, w + k * ratio]);
    }
  }
}

/** A finer brick shows the coarser one's light where they meet, so both interpolate to the same there. */
function stitch(field: BrickField, fine: Brick, coarse: Brick): void {
  if (isUnfilled(field.probes, coarse.slot)) return;
  eachShared(fine, coarse, (probe, place) => {
    const word = probeWord(fine.slot, probe);
    if (field.probes.stateAt(word) >= ROUGH) takeLight(field, word, fine.size, coarse, place);
  });
}

/** Writes the `traced` probes of a brick, and makes it agree with its neighbours on all that they share. */
export function storeBrick(
  field: BrickField,
  brick: Brick,
  neighbours: readonly Brick[],
  traced: Uint8Array,
  fresh: Probes,
): void {
  const { probes } = field;
  traced.forEach((isTraced, probe) => {
    if (isTraced) probes.copy(probeWord(brick.slot, probe), fresh, probe * PROBE_WORDS);
  });
  for (const other of neighbours) if (other.size > brick.size) stitch(field, brick, other);
  for (const other of neighbours.filter(({ size }) => size === brick.size)) {
    let isWritten = false;
    eachShared(brick, other, (probe, [i, j, k]) => {
      const [ours, theirs] = [probeWord(brick.slot, probe), probeWord(other.slot, probeIndex(i, j, k))];
      if (traced[probe]) {
        probes.copy(theirs, probes, ours);
        isWritten = true;
      } else if (Math.max(i, j, k) < BRICK_STEPS && probes.stateAt(theirs) !== UNFILLED)
        probes.copy(ours, probes, theirs);
    });
    if (isWritten) field.touch(other.slot);
  }
  field.touch(brick.slot);
  for (const other of neighbours.filter(({ size }) => size < brick.size)) {
    stitch(field, other, brick);
    field.touch(other.slot);
  }
}
