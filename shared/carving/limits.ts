import { parametricKindOf } from '../solids/kinds.ts';
import type { Form, SizedSolid } from '../solids/solid.ts';
import { TooIntricate } from './too-intricate.ts';

/** Of a solid that has cuts or clips, with those of all its cuts, nested ones too. */
export const MOST_CARVED_PLANES = 20_000;
/** Tries of a cut on a face or a piece. Cuts that overlap need far more than they have planes, as shows only in carving. */
export const MOST_TRIES = 400_000;
/** Convex pieces take time by the square of a sphere's faces, so there a finer one has only so many sides. */
export const MOST_SPHERE_SIDES_IN_PIECES = 64;

/** Found without making any, so the reader can ask it of every solid. */
export function planeCountOf(form: Form): number {
  const kind = parametricKindOf(form);
  const own = kind.planeCount?.(form as SizedSolid) ?? kind.pieces(form as SizedSolid).flat().length;
  return (form.cuts ?? []).reduce((sum, cut) => sum + planeCountOf(cut), own + (form.clips?.length ?? 0));
}

/** The work of carving one solid. */
export class Effort {
  readonly #weight: number;
  #tries = 0;

  constructor(weight = 1) {
    this.#weight = weight;
  }

  spend(tries: number): void {
    this.#tries += this.#weight * tries;
    if (this.#tries <= MOST_TRIES) return;
    throw new TooIntricate(
      `A solid's cuts overlap so much that carving it takes over ${MOST_TRIES.toLocaleString('en')} tries. Split it into several solids.`,
    );
  }
}
