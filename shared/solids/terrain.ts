import type { Kind } from './kind.ts';
import type { Form, SizedSolid } from './solid.ts';

/** One part of a terrain's formula, with every default filled in. */
export interface Band {
  readonly type: string;
  readonly id?: string;
  readonly name?: string;
  /** It is seen, but the player walks on the ground without it. */
  readonly drawnOnly?: boolean;
  /** The type's own parameters. */
  readonly [parameter: string]: unknown;
}

/** How the ground is coloured by height and slope. `material` is the one colour of the solid's material. */
export const COVERS = ['meadow', 'alpine', 'desert', 'tropical', 'lunar', 'material'] as const;
export type Cover = (typeof COVERS)[number];

/** Its rectangle is centred on its `position`, from which heights are measured. */
export interface Terrain extends SizedSolid {
  readonly tolerance: number;
  readonly seaLevel?: number;
  readonly cover: Cover;
  readonly bands: readonly Band[];
}

export const NO_BANDS: readonly Band[] = [];

/** The one kind that is never built whole: whatever needs its surface asks the formula. */
export const terrain: Kind = {
  id: 'terrain',
  title: 'Terrain',
  description: 'A height formula over a rectangle.',
  sheet: true,
  parameters: [
    {
      key: 'tolerance',
      label: 'Tolerance',
      description: 'How far the finest triangles may stray from the formula, in metres.',
      type: 'length',
      default: 0.05,
      min: 0.0001,
      max: 1000,
    },
  ],
};

export const isTerrain = (form: Form): form is Terrain => form.kind === terrain.id;
