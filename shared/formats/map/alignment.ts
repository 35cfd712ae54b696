import { cosineOfDegrees, sineOfDegrees } from '../../math/rotation.ts';
import { add, length, normalise, scale, type Vec3 } from '../../math/vector.ts';

// A face's alignment is in the map's axes, and is either Standard's five numbers, [u offset, v offset,
// degrees, u scale, v scale], or Valve 220's eleven, in which each offset follows its axis.

type Alignment = readonly number[];

const USUAL: Alignment = [0, 0, 0, 1, 1];
/** A matrix counts in whole textures, whose sizes a map does not give. */
const TEXTURE_PIXELS = 256;
/** A face at 45° takes the same side before and after its normal has been rounded. */
const TIE = 1 + 1e-7;

/** As the eleven numbers. Standard takes the axes of the floor or the wall that the face is most like. */
export function valveAlignment(alignment: Alignment = USUAL, normal: Vec3): Alignment {
  if (alignment.length !== USUAL.length) return alignment;
  const x = Math.abs(normal[0]);
  const y = Math.abs(normal[1]);
  const isFloor = Math.abs(normal[2]) * TIE >= Math.max(x, y);
  const across = !isFloor && x * TIE >= y ? 1 : 0;
  const up = isFloor ? 1 : 2;
  const valve = [
    0,
    0,
    0,
    alignment[0],
    0,
    0,
    0,
    alignment[1],
    alignment[2],
    alignment[3] || 1,
    alignment[4] || 1,
  ];
  valve[across] = cosineOfDegrees(alignment[2]);
  valve[up] = valve[4 + across] = sineOfDegrees(alignment[2]);
  valve[4 + up] = 0 - valve[across];
  return valve;
}

/** The shortest way to keep what a face of any dialect says, which for most faces is nothing. */
export function keptAlignment(projection: readonly number[], normal: Vec3): Alignment | undefined {
  let kept = projection.length === 6 ? alignmentOfMatrix(projection, normalise(normal)) : projection;
  if (kept.length > USUAL.length) {
    const standard = [kept[3], kept[7], kept[8], kept[9], kept[10]];
    if (startsWith(kept, valveAlignment(standard, normal))) kept = standard;
  }
  return kept.length === USUAL.length && startsWith(kept, USUAL) ? undefined : kept;
}

function startsWith(numbers: Alignment, start: Alignment): boolean {
  for (let at = 0; at < start.length; at++) if (numbers[at] !== start[at]) return false;
  return true;
}

const rounded = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

/** The matrix acts on coordinates along two axes in the face: one level, and one down its slope. */
function alignmentOfMatrix(matrix: readonly number[], normal: Vec3): Alignment {
  const [x, y, z] = normal.map((part) => (Math.abs(part) < 1e-6 ? 0 : part));
  const [heading, level] = [Math.atan2(y, x), Math.hypot(x, y)];
  const across: Vec3 = [-Math.sin(heading), Math.cos(heading), 0];
  const down: Vec3 = [z * Math.cos(heading), z * Math.sin(heading), -level];
  const [u, v] = [0, 3].map((row) => add(scale(across, matrix[row]), scale(down, matrix[row + 1])));
  return [
    ...normalise(u),
    matrix[2] * TEXTURE_PIXELS,
    ...normalise(v),
    matrix[5] * TEXTURE_PIXELS,
    0,
    ...[u, v].map((axis) => 1 / (length(axis) * TEXTURE_PIXELS || 1)),
  ].map(rounded);
}
