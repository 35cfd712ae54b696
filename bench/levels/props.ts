import { add, type Vec3 } from '../../shared/math/vector.ts';
import { standing, type Piece } from './piece.ts';
import type { Random } from './random.ts';

/** A trunk and a crown. */
export function tree(random: Random, foot: Vec3): Piece[] {
  const [height, girth, crown] = [
    random.between(2.5, 4.5),
    random.between(0.15, 0.4),
    random.between(0.5, 2.6),
  ];
  return [
    standing('cylinder', foot, [girth, height, girth]),
    standing('sphere', add(foot, [0, height - 0.15 - crown / 10, 0]), [crown, crown, crown]),
  ];
}

/** A crate, a barrel or a ball. */
export function prop(random: Random, kind: Piece['kind'], foot: Vec3): Piece {
  const [height, breadth] = [random.between(0.4, 1.8), random.between(0.4, 1.2)];
  if (kind !== 'block') return standing(kind, foot, [breadth, kind === 'sphere' ? breadth : height, breadth]);
  const turn = random.chance(0.65) ? random.between(0, 90) : 0;
  return standing(kind, foot, [random.between(0.4, 2.1), height, breadth], [0, turn, 0]);
}
