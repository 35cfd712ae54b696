import { create } from 'zustand';
import { IrradianceField } from '../../shared/lighting/irradiance-field.ts';
import type { LightStats } from '../../shared/lighting/light-stats.ts';
import type { Vec3 } from '../../shared/math/vector.ts';
import type { World } from '../../shared/residency/world.ts';
import { notify } from './notices.ts';

/** Absent unless the view shows the field. Published with each redraw that the field asks for. */
export const useLightStats = create<{ readonly stats?: LightStats }>(() => ({}));

/** Between redraws, which would otherwise leave the workers no time. */
const LEAST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 4000;

const fields = new WeakMap<World, IrradianceField>();

/** Only a world that has been seen in its own light has one. */
export const builtFieldOf = (world: World): IrradianceField | undefined => fields.get(world);

export function lightStatsOf({ bricks, queue, applied, busy, fills, rays }: IrradianceField): LightStats {
  const progress = { waiting: queue.size, untraced: queue.untraced, converged: !busy && queue.size === 0 };
  return { bricks: bricks.census(), pool: bricks.pool, ...applied, ...progress, fills, rays };
}

/** Keeps the world's field converging around the eye, or with no eye, at rest. `redraw` is called as it changes. */
export function followField(
  world: World,
  eye: Vec3 | undefined,
  redraw: () => void,
): IrradianceField | undefined {
  if (eye && !fields.has(world)) fields.set(world, watched(new IrradianceField(world), redraw));
  const field = fields.get(world);
  field?.follow(eye);
  return eye && field;
}

/** What a frame has just shown. */
export function recordField(field: IrradianceField | undefined): void {
  const stats = field && lightStatsOf(field);
  if (field) shown.set(field, field.bricks.revision);
  if (JSON.stringify(stats) !== JSON.stringify(useLightStats.getState().stats))
    useLightStats.setState({ stats });
}

const shown = new WeakMap<IrradianceField, number>();

/** Light changes most at first, so redraws come often then, and ever more rarely until it has converged. */
function watched(field: IrradianceField, redraw: () => void): IrradianceField {
  let busySince: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const show = (): void => {
    timer = undefined;
    const { stats } = useLightStats.getState();
    if (stats && (shown.get(field) !== field.bricks.revision || stats.converged === field.busy)) redraw();
  };
  field.subscribe(() => {
    busySince ??= performance.now();
    if (field.busy) {
      const pause = Math.min(LEAST_PAUSE_MS + (performance.now() - busySince) / 2, LONGEST_PAUSE_MS);
      timer ??= setTimeout(show, pause);
      return;
    }
    clearTimeout(timer);
    busySince = undefined;
    if (field.failure) notify(`Bounce light has stopped. ${field.failure.message}`, 'error');
    show();
  });
  return field;
}
