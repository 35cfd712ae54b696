import { paletteOf, type Material } from '../../level/materials.ts';
import { Names } from './names.ts';
import type { Finish } from './part.ts';
import type { Profile } from './profiles.ts';

/** A material of the exported file. */
export interface Look {
  readonly index: number;
  readonly name: string;
  /** sRGB from 0 to 1. */
  readonly colour: readonly number[];
  /** A greybox material has the grid, and a model's own colour has not. */
  readonly style: 'grid' | 'plain' | 'unseen';
  readonly twoSided: boolean;
}

const UNSEEN_COLOUR = 0xff_00_ff;

/** The looks in use, in the order of their first use. */
export class Looks {
  readonly all: Look[] = [];
  readonly #palette: ReadonlyMap<string, Material>;
  readonly #names: Names;
  /** One-sided, then two-sided, by material or colour. */
  readonly #known = [0, 1].map(() => new Map<string | number | undefined, Look>());

  constructor(materials: readonly Material[], { defuse }: Profile) {
    this.#palette = paletteOf(materials);
    this.#names = new Names(defuse);
  }

  /** `material` is the solid's own, and absent if it is not seen. */
  of(finish: Finish, material: string | undefined): Look {
    const source = material === undefined ? undefined : (finish.material ?? finish.colour ?? material);
    const twoSided = finish.twoSided === true && source !== undefined;
    const known = this.#known[Number(twoSided)];
    return known.get(source) ?? known.set(source, this.#add(source, twoSided)).get(source)!;
  }

  #add(source: string | number | undefined, twoSided: boolean): Look {
    const material = typeof source === 'string' ? this.#palette.get(source)! : undefined;
    const rgb = material ? Number.parseInt(material.color.slice(1), 16) : Number(source ?? UNSEEN_COLOUR);
    const id = source === undefined ? 'Unseen' : `Model_${rgb.toString(16).padStart(6, '0')}`;
    const look: Look = {
      index: this.all.length,
      name: this.#names.take(material ?? { id }),
      colour: [16, 8, 0].map((shift) => ((rgb >> shift) & 255) / 255),
      style: material ? 'grid' : source === undefined ? 'unseen' : 'plain',
      twoSided,
    };
    this.all.push(look);
    return look;
  }
}
