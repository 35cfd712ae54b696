import { PART_MARK } from '../../level/value-types.ts';

const LONGEST_NAME = 60;
const PLAIN = /^[\w-]{1,60}$/;
/** Engines and OBJ give meanings to spaces and punctuation, or rewrite them, which could make two names one. */
const UNSAFE = /[^\p{L}\p{M}\p{N}\p{So}_-]+/gu;

export const safeName = (text: string): string =>
  PLAIN.test(text) ? text : [...text.normalize().replace(UNSAFE, '_')].slice(0, LONGEST_NAME).join('');

export const readableId = (id: string): string =>
  id.includes(PART_MARK) ? id.replaceAll(PART_MARK, '/') : id;

export interface Named {
  readonly id: string;
  readonly name?: string;
}

/** Gives out names that differ by more than letter case. A repeated name is told apart by its record's id. */
export class Names {
  readonly #defuse: (name: string) => string;
  readonly #taken = new Set<string>();
  readonly #repeats = new Map<string, number>();

  /** `defuse` rewrites a name that an engine would take for an instruction. */
  constructor(defuse: (name: string) => string) {
    this.#defuse = defuse;
  }

  take({ id, name }: Named): string {
    const label = name?.trim();
    let wanted = this.#defuse(safeName(label || id));
    if (this.#claim(wanted)) return wanted;
    if (label && this.#claim((wanted = this.#defuse(`${safeName(label)}_${safeName(id)}`)))) return wanted;
    for (let repeat = this.#repeats.get(wanted) ?? 2; ; repeat++) {
      if (!this.#claim(`${wanted}-${repeat}`)) continue;
      this.#repeats.set(wanted, repeat + 1);
      return `${wanted}-${repeat}`;
    }
  }

  #claim(name: string): boolean {
    const before = this.#taken.size;
    return this.#taken.add(name.toLowerCase()).size > before;
  }
}
