import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  HAT_OUTLINE,
  hatsMeeting,
  hatsOfSupertile,
  ORIENTATIONS,
  place,
  type LatticePoint,
  type LatticeWindow,
} from './hat-tiling.ts';

// prettier-ignore
const KITES: LatticePoint[] = [[1, 0], [0, 1], [0, -1], [1, -1], [4, -1], [3, -1], [1, 2], [2, 1]];
// prettier-ignore
const NEIGHBOURS: LatticePoint[] = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];

const square = (a: number, b: number, side: number): LatticeWindow => ({
  min: [a, b],
  max: [a + side - 1, b + side - 1],
});

const holds = ({ min, max }: LatticeWindow, [a, b]: LatticePoint) =>
  a >= min[0] && a <= max[0] && b >= min[1] && b <= max[1];

const isHexagonCentre = (a: number, b: number) => a % 2 === 0 && b % 2 === 0 && (a - b) % 6 === 0;

function kitesOfPlane({ min, max }: LatticeWindow) {
  const kites: string[] = [];
  for (let a = min[0]; a <= max[0]; a++) {
    for (let b = min[1]; b <= max[1]; b++) {
      if (NEIGHBOURS.some(([da, db]) => isHexagonCentre(a + da, b + db))) kites.push(`${a},${b}`);
    }
  }
  return kites.sort();
}

const kitesOfHats = (window: LatticeWindow) =>
  hatsMeeting(window)
    .flatMap((hat) => KITES.map((kite) => place(hat, kite)))
    .filter((kite) => holds(window, kite))
    .map(([a, b]) => `${a},${b}`)
    .sort();

describe('the hat tiling', () => {
  test('a hat has the area 8√3 and the perimeter 8 + 6√3', () => {
    const points = HAT_OUTLINE.map(([a, b]) => [a + b / 2, (b * Math.sqrt(3)) / 2]);
    let area = 0;
    let perimeter = 0;
    points.forEach(([x, y], at) => {
      const [nextX, nextY] = points[(at + 1) % points.length];
      area += (x * nextY - nextX * y) / 2;
      perimeter += Math.hypot(nextX - x, nextY - y);
    });
    expect(area).toBeCloseTo(8 * Math.sqrt(3), 12);
    expect(perimeter).toBeCloseTo(8 + 6 * Math.sqrt(3), 12);
  });

  test.each([
    [0, 1, 0],
    [1, 8, 1],
    [2, 55, 7],
    [3, 377, 48],
    [4, 2584, 329],
    [5, 17711, 2255],
  ])('the H8 of level %i has %i hats, %i of them mirrored', (level, count, mirrored) => {
    const hats = hatsOfSupertile(level, ORIENTATIONS[0], square(-1e6, -1e6, 2e6));
    expect(hats).toHaveLength(count);
    expect(hats.filter((hat) => hat.mirrored)).toHaveLength(mirrored);
  });

  test.each([
    [60, 1800, 224, 29],
    [300, 45000, 5628, 715],
  ])(
    'the central window of side %i has %i kites and %i hats, %i mirrored',
    (side, kites, count, mirrored) => {
      const window = square(-side / 2, -side / 2, side);
      const hats = hatsMeeting(window).filter((hat) => holds(window, hat.offset));
      expect(kitesOfPlane(window)).toHaveLength(kites);
      expect(kitesOfHats(window)).toEqual(kitesOfPlane(window));
      expect(hats).toHaveLength(count);
      expect(hats.filter((hat) => hat.mirrored)).toHaveLength(mirrored);
    },
  );

  test('every kite is in exactly one hat, up to 200 km from the origin', () => {
    const coordinate = fc.integer({ min: -1e7, max: 1e7 });
    fc.assert(
      fc.property(coordinate, coordinate, (a, b) => {
        expect(kitesOfHats(square(a, b, 40))).toEqual(kitesOfPlane(square(a, b, 40)));
      }),
      { seed: 2023, numRuns: 60 },
    );
  });
});
