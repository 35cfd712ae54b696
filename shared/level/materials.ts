export interface Material {
  readonly id: string;
  readonly name?: string;
  /** sRGB, as `#rrggbb`. */
  readonly color: string;
  /** Whether its surfaces may get Einstein detail. */
  readonly detail: boolean;
  /** The radiance that it gives off, as a multiple of its colour. */
  readonly emissive: number;
}

export const DEFAULT_MATERIAL = 'grey';

const greybox = (id: string, name: string, color: string): Material => ({
  id,
  name,
  color,
  detail: true,
  emissive: 0,
});

/** Every level has these without listing them. They are defaults, and so part of the format. */
const BUILT_IN_MATERIALS: readonly Material[] = [
  greybox(DEFAULT_MATERIAL, 'Grey', '#a6abb3'),
  greybox('white', 'White', '#e6e3dc'),
  greybox('dark', 'Dark', '#595f6a'),
  greybox('sand', 'Sand', '#d8c29a'),
  greybox('brown', 'Brown', '#8f6b4d'),
  greybox('red', 'Red', '#c25b4e'),
  greybox('orange', 'Orange', '#e8954a'),
  greybox('yellow', 'Yellow', '#e9c85a'),
  greybox('green', 'Green', '#7aa765'),
  greybox('teal', 'Teal', '#4fa9a4'),
  greybox('blue', 'Blue', '#5b8cc9'),
  greybox('purple', 'Purple', '#9677c0'),
];

/** The built-in materials, then the level's own, which replace built-in ones of the same id. */
export const paletteOf = (own: readonly Material[]): ReadonlyMap<string, Material> =>
  new Map([...BUILT_IN_MATERIALS, ...own].map((material) => [material.id, material]));
