import { boundsOfParts, centredBounds, cornersOfBounds, type Bounds } from '../math/bounds.ts';
import { IDENTITY } from '../math/rotation.ts';
import { add, distance, length, normalise, scale, type Vec3 } from '../math/vector.ts';
import { localBoundsOf } from '../solids/kinds.ts';
import type { Form } from '../solids/solid.ts';
import { bodyOf, type Body, type Side } from './body.ts';
import { BEHIND, facetsOf, flipped, FRONT, partByCell, widthOf } from './facet.ts';
import type { Facet, Lean, Parted } from './facet.ts';
import { Effort } from './limits.ts';
import { nearSearchOf, withoutAll, type Bounded, type NearSearch } from './near.ts';
import { ASKEW, FLUSH_METRES } from './shared-planes.ts';
import { spansIn, spansOf, type Span } from './spans.ts';

/** A corner is on a plane within this share of the solid's reach. Flush planes are equal by then. */
const ON_PLANE = 1e-9;

export const toleranceOf = ({ centre, radius }: Body): number => ON_PLANE * (radius + length(centre));

interface Hull {
  readonly cell: readonly Side[];
  readonly facets: readonly Facet[];
  readonly bounds: Bounds;
}

interface PlacedCut extends Bounded {
  readonly body: Body;
  readonly index: number;
}

interface Listed<Item> {
  readonly all: readonly Item[];
  readonly near: NearSearch<Item>;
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

/** From its position. */
const reachOf = (form: Form): number =>
  Math.max(...cornersOfBounds(localBoundsOf(form)).map((corner) => length(corner)));

/** Whether a cut, in the form's space, would take anything from it. To touch is not enough. */
export function wouldCut(form: Form, cut: Form): boolean {
  const near = form.cuts?.filter(
    (other) => distance(other.position, cut.position) <= reachOf(other) + reachOf(cut),
  );
  const whole = bodyOf({ ...form, cuts: [...(near ?? []), cut] });
  const solid = { ...whole, cuts: whole.cuts.slice(0, -1) };
  // A few lines through the cut nearly always show that it does, with no face made.
  const placed = whole.cuts.at(-1)!;
  const takesMuch = (direction: Vec3): boolean => {
    const [own, taken] = [solid, placed].map((body) =>
      spansIn(body, { origin: placed.centre, direction }, 0),
    );
    return own.some((a) =>
      taken.some(
        (b) =>
          Math.min(a.leave.distance, b.leave.distance) - Math.max(a.enter.distance, b.enter.distance) >
          SURE_METRES,
      ),
    );
  };
  if (SOUNDINGS.some(takesMuch)) return true;
  const carver = new Carver(toleranceOf(whole));
  const reachesInto = (from: Body, into: Body): boolean => {
    for (const facet of carver.boundary(from)) {
      if (carver.part([facet], into, BEHIND).inside.some(isReal)) return true;
    }
    return false;
  };
  return reachesInto(placed, solid) || reachesInto(solid, placed);
}

class Carver {
  readonly #tolerance: number;
  readonly #effort = new Effort();
  readonly #hulls = new Map<Body['cells'], Listed<Hull>>();
  readonly #cuts = new Map<Body['cuts'], Listed<PlacedCut>>();

  constructor(tolerance: number) {
    this.#tolerance = tolerance;
  }

  *boundary(body: Body): Generator<Facet> {
    const [hulls, cuts] = [this.#hullsOf(body), this.#cutsOf(body)];
    for (const hull of hulls.all) {
      for (const facet of hull.facets) {
        const others = hulls.near(facet).filter((other) => other !== hull);
        const bare = withoutAll(
          facet,
          others,
          this.#effort,
          (each, { cell }) => this.#partByCell(each, cell, FRONT).outside,
        );
        for (const scrap of bare)
          yield* withoutAll(
            scrap,
            cuts.near(scrap),
            this.#effort,
            (each, cut) => this.part([each], cut.body, BEHIND).outside,
          );
      }
    }
    const uncut = { ...body, cuts: NO_CUTS };
    for (const cut of cuts.all) {
      // Where it is flush with the solid's own face, or with an earlier cut's, that face stands.
      const without = (scrap: Facet, other: PlacedCut): readonly Facet[] => {
        const { outside } = this.part([scrap], other.body, FRONT);
        return other.index < cut.index ? this.part(outside, other.body, BEHIND).outside : outside;
      };
      for (const facet of this.boundary(cut.body)) {
        for (const within of this.part(this.part([facet], uncut, FRONT).inside, uncut, BEHIND).inside) {
          const others = cuts.near(within).filter((other) => other !== cut);
          for (const scrap of withoutAll(within, others, this.#effort, without)) yield flipped(scrap);
        }
      }
    }
  }

  /** A facet that misses the body stays whole. */
  part(facets: readonly Facet[], body: Body, lean: Lean): Parted {
    const [hulls, cuts] = [this.#hullsOf(body), this.#cutsOf(body)];
    const inside: Facet[] = [];
    const outside: Facet[] = [];
    const sift = ({ inside: taken, outside: left }: Parted, into: Facet[]): readonly Facet[] => {
      for (const each of taken) into.push(each);
      return left;
    };
    for (const facet of facets) {
      const inHulls: Facet[] = [];
      const byHull = (each: Facet, { cell }: Hull): readonly Facet[] =>
        sift(this.#partByCell(each, cell, lean), inHulls);
      const byCut = (each: Facet, cut: PlacedCut): readonly Facet[] =>
        sift(this.part([each], cut.body, lean), outside);
      for (const scrap of withoutAll(facet, hulls.near(facet), this.#effort, byHull)) outside.push(scrap);
      for (const each of inHulls)
        for (const scrap of withoutAll(each, cuts.near(each), this.#effort, byCut)) inside.push(scrap);
    }
    return { inside, outside };
  }

  #partByCell(facet: Facet, cell: Hull['cell'], lean: Lean): Parted {
    return partByCell(facet, cell, lean, this.#tolerance);
  }

  #hullsOf({ cells }: Body): Listed<Hull> {
    return listedIn(this.#hulls, cells, () =>
      cells.flatMap((cell) => {
        const facets = facetsOf(cell, this.#tolerance);
        return facets.length > 0 ? { cell, facets, bounds: boundsOfParts(facets) } : [];
      }),
    );
  }

  #cutsOf({ cuts }: Body): Listed<PlacedCut> {
    return listedIn(this.#cuts, cuts, () =>
      cuts.flatMap((body, index) => {
        const hulls = this.#hullsOf(body).all;
        return hulls.length > 0 ? { body, index, bounds: boundsOfParts(hulls) } : [];
      }),
    );
  }
}

const NO_CUTS: readonly Body[] = [];

function listedIn<Key, Item extends Bounded>(
  known: Map<Key, Listed<Item>>,
  key: Key,
  list: () => Item[],
): Listed<Item> {
  if (!known.has(key)) {
    const all = list();
    known.set(key, { all, near: nearSearchOf(all) });
  }
  return known.get(key)!;
}
