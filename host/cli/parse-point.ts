import { InvalidArgumentError } from 'commander';
import type { Vec3 } from '../../shared/math/vector.ts';

const farthestMetres = 1e9;

export function parsePoint(text: string): Vec3 {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  const [x, y, z] = numbers;
  if (numbers.length === 3 && numbers.every((value) => Math.abs(value) <= farthestMetres)) return [x, y, z];
  throw new InvalidArgumentError(
    `Expected three numbers, such as 0,1.7,-5, each within ${farthestMetres.toExponential()} of 0.`,
  );
}
