import { FORMAT, VERSION } from '../../shared/level/format/level.ts';
import { ZERO } from '../../shared/math/vector.ts';
import { cityLot, fieldLot, LOT_METRES, type LotPlan } from './lots.ts';
import type { Site } from './paths.ts';
import { placed, type Piece } from './piece.ts';
import { Random } from './random.ts';

interface Layout {
  readonly plan: LotPlan;
  readonly solidsPerLot: number;
  readonly turnDegrees: number;
}

const LAYOUTS = {
  city: { plan: cityLot, solidsPerLot: 330, turnDegrees: 0 },
  'turned-city': { plan: cityLot, solidsPerLot: 330, turnDegrees: 31 },
  field: { plan: fieldLot, solidsPerLot: 80, turnDegrees: 0 },
} satisfies Record<string, Layout>;

export type SceneName = keyof typeof LAYOUTS;
export const SCENE_NAMES = Object.keys(LAYOUTS) as SceneName[];

export interface Scene {
  /** A level file. The ids run from `s0` up. */
  readonly text: string;
  readonly site: Site;
}

const CYLINDER_SHARE = 0.07;
const SPHERE_SHARE = 0.03;

/** Exactly `count` solids on a square grid of lots around the origin: 90% blocks, 7% cylinders, 3% spheres. */
export function generateScene(name: SceneName, count: number, seed = 1): Scene {
  const { plan, solidsPerLot, turnDegrees } = LAYOUTS[name];
  const random = new Random(seed);
  const across = Math.max(2, Math.ceil(Math.sqrt(count / solidsPerLot)));
  const halfWidth = (across * LOT_METRES) / 2;
  const edgeOfLot = (index: number): number => index * LOT_METRES - halfWidth;

  const lines: string[] = [];
  for (const [lot, end] of unevenCuts(random, count, across * across).entries()) {
    const start = lines.length;
    const [cylinder, sphere] = [CYLINDER_SHARE, SPHERE_SHARE].map(
      (share) => Math.round(end * share) - Math.round(start * share),
    );
    const pieces = plan(random, { cylinder, sphere, block: end - start - cylinder - sphere }).slice(
      0,
      end - start,
    );
    const onGrid = placed(pieces, 0, [
      edgeOfLot((lot % across) + 0.5),
      0,
      edgeOfLot(Math.floor(lot / across) + 0.5),
    ]);
    for (const piece of placed(onGrid, turnDegrees)) lines.push(lineOf(piece, `s${lines.length}`));
  }

  const head = `"format":"${FORMAT}","version":${VERSION},"name":"${name}"`;
  return {
    text: `{${head},"solids":[\n${lines.join(',\n')}\n]}\n`,
    site: { centre: ZERO, halfWidth, streetOffset: edgeOfLot(Math.floor(across / 2)) + 1.3, turnDegrees },
  };
}

/** Where each of `parts` shares of `total` ends. The largest share is nearly three times the smallest. */
function unevenCuts(random: Random, total: number, parts: number): number[] {
  let sum = 0;
  const ends = Array.from({ length: parts }, () => (sum += random.between(0.55, 1.45)));
  return ends.map((end) => Math.round((total * end) / sum));
}

function lineOf({ kind, ...vectors }: Piece, id: string): string {
  const [position, rotation, size] = [vectors.position, vectors.rotation, vectors.size].map((vector) =>
    vector.map((part) => Math.round(part * 1000) / 1000),
  );
  return JSON.stringify({ id, kind, position, rotation, size });
}
