import { readFileSync } from 'node:fs';
import { documentOf } from '../shared/level/testing/level-text.ts';
import type { Terrain } from '../shared/solids/terrain.ts';
import { fieldOf, newSample } from '../shared/terrain/field.ts';
import { floorOf } from '../shared/terrain/floor.ts';

// Run in a process of its own for each terrain, so that the floor search meets code that has never run.

export interface FormulaTimes {
  /** In milliseconds. */
  readonly floor: number;
  readonly samples: number;
  /** In microseconds a point. */
  readonly analytic: number;
  readonly differences: number;
}

const [SIDE, ROUNDS, STEP_METRES] = [150, 5, 0.01];
const [path, id] = process.argv.slice(2);
const terrain = documentOf(readFileSync(path, 'utf8')).get(id) as Terrain;

/** The milliseconds for which this thread ran. */
function timed(work: () => void): number {
  const start = process.threadCpuUsage();
  work();
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

const floor = timed(() => floorOf(terrain));
const [field, sample] = [fieldOf(terrain, 'drawn'), newSample()];

function microsecondsOf(evaluate: (x: number, z: number) => void): number {
  const sweep = (): void => {
    for (let at = 0; at < SIDE * SIDE; at++) evaluate(1.3 * (at % SIDE), 1.3 * Math.floor(at / SIDE));
  };
  return (1000 * Math.min(...Array.from({ length: ROUNDS }, () => timed(sweep)))) / (SIDE * SIDE);
}

const times: FormulaTimes = {
  floor,
  samples: floorOf(terrain).samples,
  analytic: microsecondsOf((x, z) => field.sample(x, z, sample)),
  differences: microsecondsOf((x, z) => {
    sample.height = field.height(x, z);
    sample.dx = (field.height(x + STEP_METRES, z) - field.height(x - STEP_METRES, z)) / (2 * STEP_METRES);
    sample.dz = (field.height(x, z + STEP_METRES) - field.height(x, z - STEP_METRES)) / (2 * STEP_METRES);
  }),
};
console.log(JSON.stringify(times));
