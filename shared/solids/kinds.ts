import { block } from './block.ts';
import { cylinder } from './cylinder.ts';
import type { SolidKind } from './kind.ts';
import { plane } from './plane.ts';
import { ramp } from './ramp.ts';
import { sphere } from './sphere.ts';
import { wedge } from './wedge.ts';

export const KINDS: readonly SolidKind[] = [block, plane, ramp, wedge, cylinder, sphere];

const kindsById = new Map(KINDS.map((kind) => [kind.id, kind]));

export const findKind = (id: string): SolidKind | undefined => kindsById.get(id);

export function kindOf(solid: { readonly kind: string }): SolidKind {
  const kind = findKind(solid.kind);
  if (!kind) throw new Error(`A record of the unknown kind "${solid.kind}" got past the reader`);
  return kind;
}
