import { prototypeOf } from '../geometry/build-shape.ts';
import { addressesDownTo } from '../quadtree/patch-grid.ts';
import type { Sketch } from '../residency/posed.ts';
import type { World } from '../residency/world.ts';
import { findKind } from '../solids/kinds.ts';
import { SIDES } from '../solids/round.ts';
import type { Form, Solid } from '../solids/solid.ts';
import { isTerrain, type Terrain } from '../solids/terrain.ts';
import type { JobOptions } from '../work/jobs.ts';
import type { Actor } from './animation.ts';

/** The levels of detail at which one solid can be rebuilt, from 0, the coarsest. */
export interface Ladder {
  /** What the view asks for. */
  desired(form: Solid): number;
  /** Whether the form can be drawn in full with no build at all. */
  isFree(form: Solid): boolean;
  build(form: Solid, level: number, options: JobOptions): Promise<Sketch>;
}

export function ladderOf(world: World, actor: Actor): Ladder {
  if (isTerrain(actor.rest)) return terrainLadder(world, actor.slot);
  return findKind(actor.rest.kind) ? solidLadder(world) : NO_BUILDS;
}

/** A model is only stretched, and a marker has no surface. */
const NO_BUILDS: Ladder = { desired: () => 0, isFree: () => true, build: async (form) => ({ form }) };

/** By level, the most sides of a round solid and of each round cut. */
const MOST_SIDES = [12, 24, 48, 96, SIDES.max];

const mostSidesOf = ({ sides, cuts = [] }: Form): number =>
  Math.max(typeof sides === 'number' ? sides : 0, ...cuts.map(mostSidesOf));

const withSidesUpTo = <Record extends Form>(form: Record, most: number): Record =>
  mostSidesOf(form) <= most
    ? form
    : {
        ...form,
        ...(typeof form.sides === 'number' && { sides: Math.min(form.sides, most) }),
        cuts: form.cuts?.map((cut) => withSidesUpTo(cut, most)),
      };

const solidLadder = (world: World): Ladder => ({
  desired: (form) => MOST_SIDES.findIndex((most) => most >= mostSidesOf(form)),
  isFree: (form) => world.hasShapeOf(form),
  async build(full, level, { signal }) {
    const form = withSidesUpTo(full, MOST_SIDES[level]);
    // Never in the background: it is one job, and would be timed waiting behind a terrain's many.
    const [shape] = await world.executor.run('buildShapes', [prototypeOf(form)], { signal });
    return { form, shape };
  },
});

/** 85 patches, and 512 cells across. */
const DEEPEST = 3;

/** Level 0 is a rough root, as the root itself can take a period to sample. Level 1 is the root, and so on down. */
function terrainLadder({ executor, terrains }: World, slot: number): Ladder {
  /** Measuring the floor at each tick would cost too much, but a formula that outgrows it shows in its patches. */
  let outgrown = -1;
  const floor = (): number => Math.max(terrains.at(slot)?.floor ?? 0, outgrown + 1);
  return {
    desired: () => 1 + Math.min(terrains.wantedLevel(slot) ?? Infinity, floor(), DEEPEST),
    isFree: () => false,
    async build(form, level, options) {
      const solid = form as Terrain;
      const depth = Math.max(level - 1, 0);
      const jobs = addressesDownTo(depth).map((address) =>
        executor.run('buildTerrainPatches', { solid, addresses: [address], isRough: level === 0 }, options),
      );
      const patches = (await Promise.all(jobs)).flat();
      if (patches.some(({ address, error }) => address.level === depth && error > solid.tolerance))
        outgrown = Math.max(outgrown, depth);
      return { form, patches };
    },
  };
}
