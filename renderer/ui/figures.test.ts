import { expect, test } from 'vitest';
import { measure } from './figures.ts';

test('a measure has three figures, and all of its whole ones', () => {
  expect([0.012345, 1.25, 108.5956, 1024, 16384.4].map(measure).join(' ')).toBe(
    '0.0123 1.25 109 1,024 16,384',
  );
});
