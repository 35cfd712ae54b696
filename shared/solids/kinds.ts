import { block } from './block.ts';
import { cylinder } from './cylinder.ts';
import type { Kind, SolidKind } from './kind.ts';
import { mesh } from './mesh.ts';
import { plane } from './plane.ts';
import { ramp } from './ramp.ts';
import { sphere } from './sphere.ts';
import { wedge } from './wedge.ts';

/** The parametric kinds, which are the ones that can be drawn out. */
export const KINDS: readonly SolidKind[] = [block, plane, ramp, wedge, cylinder, sphere];

/** Every kind that a level may hold. */
export const LEVEL_KINDS: readonly Kind[] = [...KINDS, mesh];

const kindsById = new Map(KINDS.map((kind) => [kind.id, kind]));

export const findKind = (id: string): SolidKind | undefined => kindsById.get(id);

export const kindOf = (solid: { readonly kind: string }): Kind =>
  solid.kind === mesh.id ? mesh : parametricKindOf(solid);

export function parametricKindOf(solid: { readonly kind: string }): SolidKind {
  const kind = findKind(solid.kind);
  if (!kind) throw new Error(`"${solid.kind}" is not a parametric kind`);
  return kind;
}
