import { posix } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movedPath, plainPath } from './source-path.ts';

test.each([
  ['./props//tree.glb', 'props/tree.glb'],
  ['props\\old\\..\\tree.glb', 'props/tree.glb'],
  ['../../tree.glb', '../../tree.glb'],
  ['./a:b.glb', './a:b.glb'],
  ['https://example.invalid/a/../tree.glb', 'https://example.invalid/a/../tree.glb'],
])('%s is spelt %s', (path, plain) => expect(plainPath(path)).toBe(plain));

test("a moved path is what Node's own path module makes it", () => {
  const steps = (...names: string[]) =>
    fc.array(fc.constantFrom(...names), { maxLength: 3 }).map((all) => all.join('/'));
  const folder = steps('a', 'b').map((path) => `/top/of/it/${path}`);
  fc.assert(
    fc.property(steps('a', 'b', '..', '.'), folder, folder, (way, from, to) => {
      const path = `./${way}/tree.glb`;
      expect(movedPath(path, from, to)).toBe(posix.relative(to, posix.join(from, path)));
    }),
    { seed: 5 },
  );
});

test('no path leads to another drive', () => {
  expect(movedPath('tree.glb', 'C:/levels', 'D:/levels')).toBeUndefined();
  expect(movedPath('tree.glb', 'C:/levels', 'C:/other')).toBe('../levels/tree.glb');
});
