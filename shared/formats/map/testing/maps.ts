import type { LevelDocument } from '../../../level/document.ts';
import { describeProblem } from '../../../level/problem.ts';
import type { Vec3 } from '../../../math/vector.ts';
import { runNow } from '../../../work/steps.ts';
import type { Imported } from '../../format.ts';
import { readMapSteps } from '../read-map.ts';
import { writeMapSteps } from '../write-map.ts';

/** The points of a box's faces: west, east, south, north, bottom, top. */
export const boxPoints = ([x, y, z]: Vec3, [a, b, c]: Vec3): string[] => [
  `( ${x} 0 0 ) ( ${x} 1 0 ) ( ${x} 0 1 )`,
  `( ${a} 0 0 ) ( ${a} 0 1 ) ( ${a} 1 0 )`,
  `( 0 ${y} 0 ) ( 0 ${y} 1 ) ( 1 ${y} 0 )`,
  `( 0 ${b} 0 ) ( 1 ${b} 0 ) ( 0 ${b} 1 )`,
  `( 0 0 ${z} ) ( 1 0 ${z} ) ( 0 1 ${z} )`,
  `( 0 0 ${c} ) ( 0 1 ${c} ) ( 1 0 ${c} )`,
];

/** 2 m east, 3 m north and 1 m up from the origin. */
export const BOX = boxPoints([0, 0, 0], [64, 96, 32]);
/** The half of that box that is under a slope down to the east. */
export const SLOPE = [BOX[0], BOX[2], BOX[3], BOX[4], '( 0 0 32 ) ( 0 96 32 ) ( 64 0 0 )'];

/** Two lines more than it has faces. `rest` follows the points of each. */
export const brushText = (rest = 'wall 0 0 0 1 1', points = BOX): string =>
  `{\n${points.map((face) => `${face} ${rest}\n`).join('')}}\n`;

export const entityText = (keys: Readonly<Record<string, string>>, ...brushes: string[]): string =>
  `{\n${Object.entries(keys)
    .map(([key, value]) => `"${key}" "${value}"\n`)
    .join('')}${brushes.join('')}}\n`;

/** Its first brush starts on line 3. */
export const worldText = (...brushes: string[]): string =>
  entityText({ classname: 'worldspawn' }, ...brushes);

export function imported(text: string, scale?: number): Imported {
  const read = runNow(readMapSteps(text, { scale }));
  if (!read.ok) throw new Error(describeProblem(read.problem));
  return read;
}

export function exported(
  document: LevelDocument,
  scale?: number,
): { text: string; notes: readonly string[] } {
  const { files, notes } = runNow(writeMapSteps({ document, name: 'out.map', scale }));
  return { text: files[0].contents as string, notes };
}
