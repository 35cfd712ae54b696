import { buildImportedShape } from '../geometry/build-imported-shape.ts';
import type { Shape } from '../geometry/shape.ts';
import type { Bytes } from '../host/calls.ts';
import type { Surface } from '../solids/surface.ts';
import { encodeSidecar } from './sidecar.ts';

export interface ModelOrder {
  readonly surface: Surface;
  /** From `sidecarKeyOf`. */
  readonly key: string;
}

export interface BuiltModel {
  readonly shape: Shape;
  readonly sidecar: Bytes;
}

export async function buildModel(
  { surface, key }: ModelOrder,
  report: (fraction: number) => void,
): Promise<BuiltModel> {
  const shape = await buildImportedShape(surface, report);
  return { shape, sidecar: await encodeSidecar(key, shape) };
}
