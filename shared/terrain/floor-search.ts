/** Cells along the side of a patch, which has one vertex more. */
export const PATCH_CELLS = 64;
const DEEPEST_LEVEL = 24;

const PROBE_COUNT = 24;
const QUIET_RUN = 3;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export type Probe = readonly [x: number, z: number];

/** What the probes found at one level. */
export interface Reading {
  /** The greatest gap between the field and its cell's corners, in metres. */
  readonly residual: number;
  /** Whether any sample stood above the sea. */
  readonly dry: boolean;
}

export interface FloorQuestion {
  readonly height: (x: number, z: number) => number;
  /** The extents along x and z of a rectangle about the origin. */
  readonly width: number;
  readonly depth: number;
  readonly tolerance: number;
  readonly seaLevel?: number;
  readonly resolution?: number;
}

export interface FloorAnswer {
  readonly floor: number;
  /** By level, as far as the search went. */
  readonly readings: readonly Reading[];
  readonly samples: number;
}

/** One quiet level is no floor, as a ladder of craters comes back up: it takes a run of them. */
export function floorOfReadings(read: (level: number) => Reading, tolerance: number): number {
  let [quiet, wasDry] = [0, false];
  for (let level = 0; level <= DEEPEST_LEVEL; level++) {
    const { residual, dry } = read(level);
    wasDry ||= dry;
    quiet = dry && residual <= tolerance ? quiet + 1 : 0;
    const firstQuiet = level - QUIET_RUN + 1;
    if (quiet === QUIET_RUN) return firstQuiet + 1;
  }
  return wasDry ? DEEPEST_LEVEL : 1;
}

const spreadProbes = ({ width, depth }: FloorQuestion): Probe[] =>
  Array.from({ length: PROBE_COUNT }, (_, index) => {
    const [angle, radius] = [index * GOLDEN_ANGLE, Math.sqrt((index + 0.5) / PROBE_COUNT)];
    return [(radius * Math.cos(angle) * width) / 2, (radius * Math.sin(angle) * depth) / 2];
  });

/** The deepest level of patches that shows more than its parent. */
export function searchFloor(question: FloorQuestion, probes = spreadProbes(question)): FloorAnswer {
  const { height, width, depth, tolerance, seaLevel = -Infinity, resolution = PATCH_CELLS } = question;
  const readings: Reading[] = [];
  let [samples, drySamples] = [0, 0];
  const sample = (x: number, z: number): number => {
    const found = height(x, z);
    samples++;
    if (found > seaLevel) drySamples++;
    return Math.max(found, seaLevel);
  };

  const floor = floorOfReadings((level) => {
    const cell = Math.max(width, depth) / (resolution * 2 ** level);
    let residual = 0;
    drySamples = 0;
    const blendsAtProbes = probes.map((probe) => {
      const left = Math.floor((probe[0] + width / 2) / cell) * cell - width / 2;
      const near = Math.floor((probe[1] + depth / 2) / cell) * cell - depth / 2;
      const a = sample(left, near);
      const b = sample(left + cell, near);
      const c = sample(left, near + cell);
      const d = sample(left + cell, near + cell);
      residual = Math.max(residual, Math.abs(sample(left + cell / 2, near + cell / 2) - (a + b + c + d) / 4));
      const u = (probe[0] - left) / cell;
      const v = (probe[1] - near) / cell;
      return a + (b - a) * u + (c - a + (a - b - c + d) * u) * v;
    });
    const dry = drySamples > 0;
    // A wave whose length divides the cell is the same at all five samples, but not at the probe.
    if (dry && residual <= tolerance) {
      probes.forEach((probe, index) => {
        residual = Math.max(residual, Math.abs(sample(probe[0], probe[1]) - blendsAtProbes[index]));
      });
    }
    readings.push({ residual, dry });
    return readings[level];
  }, tolerance);
  return { floor, readings, samples };
}
