import type { Vec3 } from '../../shared/math/vector.ts';
import { building } from './building.ts';
import { placed, standing, type Piece } from './piece.ts';
import { prop, tree } from './props.ts';
import type { Random } from './random.ts';

/** The side of a lot, from the middle of one street to the middle of the next. */
export const LOT_METRES = 36;

/** How many solids of each kind a lot is to hold. */
export type Quota = Readonly<Record<Piece['kind'], number>>;

/** Lays out a lot around the origin. If the quota is tiny, the lot may hold more. */
export type LotPlan = (random: Random, quota: Quota) => Piece[];

const KERB_HEIGHT = 0.15;
const GROUND = standing('block', [0, -0.5, 0], [LOT_METRES, 0.5, LOT_METRES]);
const FEWEST_FURNISHINGS = 15;

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Props for what is left of the quota once `built` is counted. */
const remainingProps = (random: Random, quota: Quota, built: readonly Piece[], spot: () => Vec3): Piece[] =>
  (['cylinder', 'sphere', 'block'] as const).flatMap((kind) =>
    times(quota[kind] - built.filter((piece) => piece.kind === kind).length, () =>
      prop(random, kind, spot()),
    ),
  );

/** A furnished building with doors and windows, on a pavement lined with trees and crates. */
export const cityLot: LotPlan = (random, quota) => {
  const onKerb = (): Vec3 => {
    const [along, out] = [random.between(-12.5, 12.5), random.between(11.8, 12.8) * random.pick([-1, 1])];
    return random.chance(0.5) ? [along, KERB_HEIGHT, out] : [out, KERB_HEIGHT, along];
  };
  const outdoors = [
    GROUND,
    standing('block', [0, 0, 0], [random.between(26, 27), KERB_HEIGHT, random.between(26, 27)]),
    ...times(Math.ceil(quota.sphere / 2), () => tree(random, onKerb())).flat(),
    ...times(Math.ceil(quota.block / 30), () => prop(random, 'block', onKerb())),
  ];

  const blocksOutdoors = outdoors.filter(({ kind }) => kind === 'block').length;
  const { pieces, floors } = building(random, KERB_HEIGHT, quota.block - blocksOutdoors - FEWEST_FURNISHINGS);
  for (let storey = 1; storey < floors.length; storey++) {
    const { elevation, width, depth } = floors[storey - 1];
    for (const x of [-width / 4, width / 4]) {
      const [girth, height] = [random.between(0.3, 0.6), floors[storey].elevation - elevation - 0.1];
      pieces.push(
        standing('cylinder', [x, elevation, depth * random.between(-0.33, 0.33)], [girth, height, girth]),
      );
    }
  }
  const furnishings = remainingProps(random, quota, [...outdoors, ...pieces], () => {
    const { elevation, width, depth } = random.pick(floors);
    return [width * random.between(-0.42, 0.42), elevation, depth * random.between(-0.42, 0.42)];
  });
  const skew = random.chance(0.25) ? random.between(-12, 12) : 0;
  return [...outdoors, ...placed([...pieces, ...furnishings], skew)];
};

/** Low props and a few trees, with little to hide behind. Paths run between the lots. */
export const fieldLot: LotPlan = (random, quota) => {
  const reach = LOT_METRES / 2 - 3;
  const anywhere = (): Vec3 => [random.between(-reach, reach), 0, random.between(-reach, reach)];
  const planted = [GROUND, ...times(Math.ceil(quota.sphere / 2), () => tree(random, anywhere())).flat()];
  return [...planted, ...remainingProps(random, quota, planted, anywhere)];
};
