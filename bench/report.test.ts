import { expect, test } from 'vitest';
import { againstFastest } from './measures/measure.ts';
import { costsAtMost, median, tableRow } from './report.ts';

test('a median is the middle value, or halfway between the middle two', () => {
  expect([median([100, 9, 20]), median([100, 9, 20, 1]), median([7])]).toEqual([20, 14.5, 7]);
});

test('the product is judged against the fastest peer', () => {
  const peers = [
    ['batched-mesh', 1000],
    ['merged-tiles', 400],
  ] as const;
  const row = (product: number) => tableRow('city', 'llvmpipe', againstFastest('Frame', product, peers, 8));
  expect(row(50)).toBe(
    '| Frame | city | llvmpipe | 50 ms | merged-tiles 400, batched-mesh 1,000 | 8× as fast | ≥ 8× | met |',
  );
  expect(row(51)).toContain('| 7.84× as fast | ≥ 8× | **missed** |');
});

test('without peers there is no verdict', () => {
  expect(againstFastest('Frame', 50, [], 8).target).toBeUndefined();
});

test('a cost is met up to its limit', () => {
  expect([50, 51].map((cost) => costsAtMost(cost, 100, 0.5).target?.met)).toEqual([true, false]);
});
