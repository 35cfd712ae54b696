import { isSame } from '../../level/json/same.ts';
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

/** The axes that Standard projects along: those of the floor or the wall that the face is most like. */
function standardAxes([x, y, z]: Vec3, degrees: number): [u: Vec3, v: Vec3] {
  const [sine, cosine] = [sineOfDegrees(degrees), cosineOfDegrees(degrees)];
  if (Math.abs(z) * TIE >= Math.max(Math.abs(x), Math.abs(y)))
    return [
      [cosine, sine, 0],
      [sine, 0 - cosine, 0],
    ];
  if (Math.abs(x) * TIE >= Math.abs(y))
    return [
      [0, cosine, sine],
      [0, sine, 0 - cosine],
    ];
  return [
    [cosine, 0, sine],
    [sine, 0, 0 - cosine],
  ];
}

/** As the eleven numbers. */
export function valveAlignment(alignment: Alignment = USUAL, normal: Vec3): Alignment {
  if (alignment.length !== USUAL.length) return alignment;
  const [uOffset, vOffset, degrees, uScale, vScale] = alignment;
  const [u, v] = standardAxes(normal, degrees);
  return [u[0], u[1], u[2], uOffset, v[0], v[1], v[2], vOffset, degrees, uScale || 1, vScale || 1];
}

/** The shortest way to keep what a face of any dialect says, which for most faces is nothing. */
export function keptAlignment(projection: readonly number[], normal: Vec3): Alignment | undefined {
  let kept = projection.length === 6 ? alignmentOfMatrix(projection, normalise(normal)) : projection;
  if (kept.length > USUAL.length) {
    const standard = [kept[3], kept[7], kept[8], kept[9], kept[10]];
    if (isSame(valveAlignment(standard, normal), kept)) kept = standard;
  }
  return isSame(kept, USUAL) ? undefined : kept;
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
