import { centredBounds, cornersOfBounds, unionOf, type Bounds } from '../math/bounds.ts';
import { IDENTITY } from '../math/rotation.ts';
import { add, AXES, length, normalise, scale } from '../math/vector.ts';
import type { Form } from '../solids/solid.ts';
import { bodyOf, type Body, type Side } from './body.ts';
import { BEHIND, facetsOf, flipped, FRONT, partByCell, widthOf } from './facet.ts';
import type { Facet, Lean, Parted } from './facet.ts';
import { ASKEW, FLUSH_METRES } from './shared-planes.ts';
import { spansOf, type Span } from './spans.ts';

/** A corner is on a plane within this share of the solid's reach. Flush planes are equal by then. */
const ON_PLANE = 1e-9;

export const toleranceOf = ({ centre, radius }: Body): number => ON_PLANE * (radius + length(centre));

interface Hull {
  readonly cell: readonly Side[];
  readonly facets: readonly Facet[];
  readonly bounds: Bounds;
}

/** The facets that have the solid behind them and space in front. They do not overlap. */
export function boundaryOf(form: Form): Iterable<Facet> {
  const body = bodyOf(form);
  return new Carver(toleranceOf(body)).boundary(body);
}

const SURE_METRES = 0.01;
const SOUNDINGS = [...IDENTITY, ...cornersOfBounds(centredBounds([1, 1, 1]))].map((way) =>
  normalise(add(way, scale(ASKEW, 0.01))),
);

const isReal = (facet: Facet): boolean => widthOf(facet) > FLUSH_METRES;

/** Whether its cuts and clips leave anything. A few lines through it nearly always show that they do. */
export function hasVolume(form: Form): boolean {
  const isThick = ({ enter, leave }: Span): boolean => leave.distance - enter.distance > SURE_METRES;
  const origin = bodyOf(form).centre;
  if (SOUNDINGS.some((direction) => spansOf(form, { origin, direction }).some(isThick))) return true;
  for (const facet of boundaryOf(form)) if (isReal(facet)) return true;
  return false;
}

/** Whether a cut, in the form's space, would take anything from it. To touch is not enough. */
export function wouldCut(form: Form, cut: Form): boolean {
  const whole = bodyOf({ ...form, cuts: [...(form.cuts ?? []), cut] });
  const carver = new Carver(toleranceOf(whole));
  const solid = { ...whole, cuts: whole.cuts.slice(0, -1) };
  const reachesInto = (from: Body, into: Body): boolean => {
    for (const facet of carver.boundary(from)) {
      if (carver.part([facet], into, BEHIND).inside.some(isReal)) return true;
    }
    return false;
  };
  return reachesInto(whole.cuts.at(-1)!, solid) || reachesInto(solid, whole.cuts.at(-1)!);
}

class Carver {
  readonly #tolerance: number;
  readonly #hulls = new Map<Body['cells'], Hull[]>();

  constructor(tolerance: number) {
    this.#tolerance = tolerance;
  }

  *boundary(body: Body): Generator<Facet> {
    const hulls = this.#hullsOf(body);
    for (const hull of hulls) {
      for (const facet of hull.facets) {
        let kept: readonly Facet[] = [facet];
        for (const other of hulls) if (other !== hull) kept = this.#partByHull(kept, other, FRONT).outside;
        for (const cut of body.cuts) kept = this.part(kept, cut, BEHIND).outside;
        yield* kept;
      }
    }
    const uncut = { ...body, cuts: [] };
    for (const [index, cut] of body.cuts.entries()) {
      for (const facet of this.boundary(cut)) {
        // Where it is flush with the solid's own face, or with an earlier cut's, that face stands.
        let kept = this.part(this.part([facet], uncut, FRONT).inside, uncut, BEHIND).inside;
        body.cuts.forEach((other, at) => {
          if (at !== index) kept = this.part(kept, other, FRONT).outside;
          if (at < index) kept = this.part(kept, other, BEHIND).outside;
        });
        yield* kept.map(flipped);
      }
    }
  }

  part(facets: readonly Facet[], body: Body, lean: Lean): Parted {
    let inside: readonly Facet[] = [];
    let outside = facets;
    for (const hull of this.#hullsOf(body)) {
      const parted = this.#partByHull(outside, hull, lean);
      if (parted.inside.length > 0) inside = inside.concat(parted.inside);
      outside = parted.outside;
    }
    for (const cut of inside.length > 0 ? body.cuts : []) {
      const parted = this.part(inside, cut, lean);
      inside = parted.outside;
      outside = outside.concat(parted.inside);
    }
    return { inside, outside };
  }

  #partByHull(facets: readonly Facet[], { cell, bounds }: Hull, lean: Lean): Parted {
    const isNear = ({ bounds: { min, max } }: Facet): boolean =>
      AXES.every(
        (axis) =>
          min[axis] <= bounds.max[axis] + FLUSH_METRES && max[axis] >= bounds.min[axis] - FLUSH_METRES,
      );
    if (!facets.some(isNear)) return { inside: [], outside: facets };
    const inside: Facet[] = [];
    const outside: Facet[] = [];
    for (const facet of facets) {
      const parted = isNear(facet) ? partByCell(facet, cell, lean, this.#tolerance) : undefined;
      inside.push(...(parted?.inside ?? []));
      outside.push(...(parted?.outside ?? [facet]));
    }
    return { inside, outside };
  }

  #hullsOf({ cells }: Body): Hull[] {
    let hulls = this.#hulls.get(cells);
    if (!hulls) {
      hulls = cells.flatMap((cell) => {
        const facets = facetsOf(cell, this.#tolerance);
        if (facets.length === 0) return [];
        return { cell, facets, bounds: facets.map(({ bounds }) => bounds).reduce(unionOf) };
      });
      this.#hulls.set(cells, hulls);
    }
    return hulls;
  }
}
