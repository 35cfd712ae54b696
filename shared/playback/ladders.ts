import { prototypeOf } from '../geometry/build-shape.ts';
import { addressesDownTo } from '../quadtree/patch-grid.ts';
import type { Sketch } from '../residency/posed.ts';
import type { World } from '../residency/world.ts';
import { findKind } from '../solids/kinds.ts';
import { SIDES } from '../solids/round.ts';
import type { Form, Solid } from '../solids/solid.ts';
import { isTerrain, type Terrain } from '../solids/terrain.ts';
import type { JobOptions } from '../work/jobs.ts';
import { formAt, type Actor } from './animation.ts';

/** The levels of detail at which one solid can be rebuilt, from 0, the coarsest. */
export interface Ladder {
  /** What the view asks for. */
  desired(form: Solid): number;
  /** Whether the form can be drawn in full with no build at all. */
  isFree(form: Solid): boolean;
  build(form: Solid, level: number, options: JobOptions): Promise<Sketch>;
}

export function ladderOf(world: World, actor: Actor): Ladder {
  if (isTerrain(actor.rest)) return terrainLadder(world, actor);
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
const DEEPEST_LEVEL = 3;
const FLOORS_MEASURED = 4;

function terrainLadder(world: World, actor: Actor): Ladder {
  const { executor, terrains, signal } = world;
  let floor = terrains.at(actor.slot)?.shown?.measured?.floor ?? 0;
  let isSurveyed = false;
  /** A formula that is flat at rest may grow, so the floor is the deepest of some along the timeline. */
  function survey(): void {
    isSurveyed = true;
    const { duration } = world.document.settings.timeline;
    for (let part = 0; part < FLOORS_MEASURED && floor < DEEPEST_LEVEL; part++) {
      const form = formAt(actor, (duration * part) / (FLOORS_MEASURED - 1)) as Terrain;
      executor.run('floorOf', form, { signal, background: true }).then(
        (measured) => (floor = Math.max(floor, measured.floor)),
        () => (floor = DEEPEST_LEVEL),
      );
    }
  }
  return {
    desired: () => Math.min(terrains.wantedLevel(actor.slot) ?? Infinity, floor, DEEPEST_LEVEL),
    isFree: () => false,
    async build(form, level, options) {
      const jobs = addressesDownTo(level).map((address) =>
        executor.run('buildTerrainPatches', { solid: form as Terrain, addresses: [address] }, options),
      );
      if (!isSurveyed) survey();
      return { form, patches: (await Promise.all(jobs)).flat() };
    },
  };
}
