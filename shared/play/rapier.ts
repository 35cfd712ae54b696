import type * as RapierModule from '@dimforge/rapier3d-compat';
import { cosineOfDegrees, sineOfDegrees } from '../math/rotation.ts';
import type { Vec3 } from '../math/vector.ts';

export type Rapier = typeof RapierModule;

let loading: Promise<Rapier> | undefined;

/** It is two megabytes, so it loads on first use. */
export function loadRapier(): Promise<Rapier> {
  loading ??= import('@dimforge/rapier3d-compat').then(async (rapier) => {
    await rapier.init();
    return rapier;
  });
  return loading;
}

export const toRapier = ([x, y, z]: Vec3): RapierModule.Vector => ({ x, y, z });
export const fromRapier = ({ x, y, z }: RapierModule.Vector): Vec3 => [x, y, z];

export function quaternionOf(rotation: Vec3): RapierModule.Rotation {
  const [sx, sy, sz] = rotation.map((degrees) => sineOfDegrees(degrees / 2));
  const [cx, cy, cz] = rotation.map((degrees) => cosineOfDegrees(degrees / 2));
  return {
    x: sx * cy * cz + cx * sy * sz,
    y: cx * sy * cz - sx * cy * sz,
    z: cx * cy * sz - sx * sy * cz,
    w: cx * cy * cz + sx * sy * sz,
  };
}
