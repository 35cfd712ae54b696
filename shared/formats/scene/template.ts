import { isCarved } from '../../carving/body.ts';
import { piecesOf } from '../../carving/pieces-of.ts';
import { surfaceOf } from '../../carving/surface-of.ts';
import { prototypeOf, shapeKeyOf } from '../../geometry/build-shape.ts';
import { hasPaintedFaces } from '../../geometry/painted-faces.ts';
import { boundsOfPositions, sizeOf, type Bounds } from '../../math/bounds.ts';
import { scale, ZERO, type Vec3 } from '../../math/vector.ts';
import { modelBoxOf } from '../../models/model-box.ts';
import { plainPath } from '../../models/source-path.ts';
import { isBrush } from '../../solids/brush.ts';
import { kindOf } from '../../solids/kinds.ts';
import { isMesh, type MeshSolid } from '../../solids/mesh.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Surface } from '../../solids/surface.ts';
import { partsOf, type Finish, type Part } from './part.ts';

/** By plain path. */
export type Models = ReadonlyMap<string, Surface>;

export const UNSTRETCHED: Vec3 = [1, 1, 1];

/** Triangles at their final size. Equal solids get the same one. */
export interface Mesh {
  /** Counts from 0 within one export. */
  readonly index: number;
  readonly parts: readonly Part[];
  readonly stretch: Vec3;
}

/** What all solids share that differ only by a stretch. */
export interface Template {
  /** None, if cuts and clips leave nothing. */
  readonly parts: readonly Part[];
  /** The solid that it was made from, if that has an analytic form. */
  readonly prototype: Solid | undefined;
  readonly isConvex: boolean;
  stretchOf(solid: Solid): Vec3;
}

export class Templates {
  readonly #models: Models;
  readonly #templates = new Map<string, Template>();
  readonly #meshes = new Map<readonly Part[], Map<number, Mesh>>();
  readonly #provided = new Map<Solid, Template>();
  #meshCount = 0;

  constructor(models: Models) {
    this.#models = models;
  }

  /** For a solid whose triangles take too long to make in one step. */
  provide(solid: Solid, template: Template): void {
    this.#provided.set(solid, template);
  }

  of(solid: Solid): Template {
    if (this.#provided.has(solid)) return this.#provided.get(solid)!;
    let key = isMesh(solid) ? `mesh ${solid.source}` : shapeKeyOf(solid);
    if (hasPaintedFaces(solid)) key += JSON.stringify(Object.entries(solid.faces!).map(paintOf));
    let template = this.#templates.get(key);
    if (!template) {
      template = isMesh(solid)
        ? modelTemplate(solid, this.#models.get(plainPath(solid.source))!)
        : analyticTemplate(solid);
      this.#templates.set(key, template);
    }
    return template;
  }

  meshOf(parts: readonly Part[], stretch: Vec3): Mesh {
    let meshes = this.#meshes.get(parts);
    if (!meshes) this.#meshes.set(parts, (meshes = new Map()));
    // A number is a far quicker key than a text. Stretches with the same hash take the next free one.
    const [x, y, z] = stretch;
    for (let key = (x * 73_856_093.1 + y * 19_349_663.3 + z * 83_492_791.7) & 0x1fff_ffff; ; key++) {
      const known = meshes.get(key);
      if (!known) {
        const mesh = { index: this.#meshCount++, parts, stretch };
        meshes.set(key, mesh);
        return mesh;
      }
      if (known.stretch[0] === x && known.stretch[1] === y && known.stretch[2] === z) return known;
    }
  }
}

const paintOf = ([face, { material }]: [string, Finish]): unknown => [face, material];

const finishesOf = ({ faces }: Surface, solid: Solid): Finish[] =>
  faces.map(({ name, colour, twoSided }) => {
    const material = solid.faces?.[name]?.material;
    if (material === undefined) return { colour, twoSided };
    return { material, twoSided };
  });

/** An axis without extent is not stretched. */
const ratioOf = (size: Vec3, own: Vec3): Vec3 => [
  size[0] / own[0] || 1,
  size[1] / own[1] || 1,
  size[2] / own[2] || 1,
];

function analyticTemplate(solid: Solid): Template {
  const isAsItIs = isBrush(solid) || isCarved(solid);
  const prototype: Solid = isAsItIs ? solid : prototypeOf(solid);
  const surface = surfaceOf(prototype);
  // The grid starts at a corner of the box.
  const origin = prototype.size ? scale(prototype.size, -0.5) : ZERO;
  return {
    parts: partsOf(surface, finishesOf(surface, solid), origin),
    prototype,
    isConvex: !kindOf(solid).sheet && piecesOf(prototype).length === 1,
    stretchOf: ({ size }) => (isAsItIs ? UNSTRETCHED : ratioOf(size!, prototype.size!)),
  };
}

function modelTemplate(solid: MeshSolid, surface: Surface): Template {
  const bounds: Bounds = boundsOfPositions(surface.positions);
  return {
    parts: partsOf(surface, finishesOf(surface, solid), ZERO),
    prototype: undefined,
    isConvex: false,
    stretchOf: (placed) => ratioOf(scale(modelBoxOf(placed, bounds).halfSize, 2), sizeOf(bounds)),
  };
}
