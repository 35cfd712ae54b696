import { placed, standing, type Piece } from './piece.ts';
import type { Random } from './random.ts';

/** A level surface, centred on the building, on which things can stand. */
export interface Floor {
  readonly elevation: number;
  readonly width: number;
  readonly depth: number;
}

export interface Building {
  readonly pieces: Piece[];
  /** From the ground floor to the roof. */
  readonly floors: Floor[];
}

const MOST_BLOCKS_IN_A_STOREY = 58;
const PARTITION_THICKNESS = 0.15;
const RAMP_RUN = 4.5;

/** As many storeys as `blockBudget` allows, and at least one. */
export function building(random: Random, elevation: number, blockBudget: number): Building {
  const pieces: Piece[] = [];
  let floor: Floor = { elevation, width: random.between(15, 20), depth: random.between(15, 20) };
  const floors = [floor];
  do {
    const height = random.between(2.8, 3.8);
    const slab = random.between(0.2, 0.3);
    const eaves = random.between(0.05, 0.4);
    pieces.push(
      ...outerWalls(random, floor, height, floors.length === 1),
      ...interior(random, floor, height),
      standing('block', [0, floor.elevation + height, 0], [floor.width + eaves, slab, floor.depth + eaves]),
    );
    const setback =
      Math.min(floor.width, floor.depth) > 13 && random.chance(0.2) ? random.between(0.5, 2) : 0;
    floor = {
      elevation: floor.elevation + height + slab,
      width: floor.width - setback,
      depth: floor.depth - setback,
    };
    floors.push(floor);
  } while (pieces.length + MOST_BLOCKS_IN_A_STOREY <= blockBudget);
  return { pieces, floors };
}

function outerWalls(random: Random, floor: Floor, height: number, hasDoors: boolean): Piece[] {
  const thickness = random.between(0.2, 0.35);
  return [0, 90, 180, 270].flatMap((facing) => {
    const isSide = facing % 180 !== 0;
    const length = isSide ? floor.depth - 2 * thickness : floor.width;
    const count = random.pick([3, 4]);
    const openings = Array.from({ length: count }, (_, bay) => ({
      centre: length * ((bay + random.between(0.4, 0.6)) / count - 0.5),
      width: random.between(1, 2),
      bottom: hasDoors && bay === 1 ? 0 : random.between(0.8, 1.1),
      top: random.between(2.1, 2.5),
    }));
    const outward = ((isSide ? floor.width : floor.depth) - thickness) / 2;
    const wall = placed(piercedWall(length, height, thickness, openings), 0, [0, floor.elevation, outward]);
    return placed(wall, facing).map(withoutQuarterTurns);
  });
}

/** The same block as a designer would draw it on the grid: unturned, with its sizes swapped if need be. */
function withoutQuarterTurns(piece: Piece): Piece {
  const [x, y, z] = piece.size;
  return { ...piece, rotation: [0, 0, 0], size: piece.rotation[1] % 180 === 0 ? [x, y, z] : [z, y, x] };
}

interface Opening {
  readonly centre: number;
  readonly width: number;
  readonly bottom: number;
  readonly top: number;
}

/** A wall along X, made of the blocks beside, under and over its openings. */
function piercedWall(
  length: number,
  height: number,
  thickness: number,
  openings: readonly Opening[],
): Piece[] {
  const span = (left: number, right: number, bottom: number, top: number): Piece =>
    standing('block', [(left + right) / 2, bottom, 0], [right - left, top - bottom, thickness]);
  const blocks: Piece[] = [];
  let builtTo = -length / 2;
  for (const { centre, width, bottom, top } of openings) {
    const [left, right] = [centre - width / 2, centre + width / 2];
    blocks.push(span(builtTo, left, 0, height), span(left, right, top, height));
    if (bottom > 0) blocks.push(span(left, right, 0, bottom));
    builtTo = right;
  }
  return [...blocks, span(builtTo, length / 2, 0, height)];
}

/** Two crossing partitions and a ramp to the next storey. */
function interior(random: Random, { elevation, width, depth }: Floor, height: number): Piece[] {
  const door = { centre: random.between(-4, 4), width: 1, bottom: 0, top: 2.1 };
  const across = piercedWall(width - 0.6, height, PARTITION_THICKNESS, [door]);
  const alongLength = depth - random.between(3, 4);
  return [
    ...placed(across, 0, [0, elevation, random.between(-2, 2)]),
    standing('block', [random.between(-2, 2), elevation, 0], [PARTITION_THICKNESS, height, alongLength]),
    {
      kind: 'block',
      position: [-width / 4, elevation + height / 2, depth / 2 - 1.5],
      rotation: [0, 0, (Math.atan(height / RAMP_RUN) * 180) / Math.PI],
      size: [Math.hypot(RAMP_RUN, height), 0.2, random.between(1, 1.4)],
    },
  ];
}
