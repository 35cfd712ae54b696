import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromJSONSchema } from 'zod';
import { LEVEL_KINDS } from '../solids/kinds.ts';
import { isNumeric } from '../solids/parameter.ts';
import { GROUP_TYPE, LEVEL_TYPE, MATERIAL_TYPE } from './format/level.ts';
import { SOLID_TYPES } from './format/solids.ts';
import { paletteOf } from './materials.ts';
import { readLevel } from './read.ts';
import { levelSchema } from './schema.ts';
import { arbitraryLevel } from './testing/arbitrary-level.ts';
import { documentOf } from './testing/level-text.ts';
import { writeLevel } from './write.ts';

const validator = fromJSONSchema(levelSchema());
const reference = readFileSync(new URL('../../docs/level-format.md', import.meta.url), 'utf8');
const rows = reference.split('\n').map((line) =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim()),
);

test('the published schema is the generated one (run Vitest with -u to update it)', async () => {
  await expect(`${JSON.stringify(levelSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../docs/level.schema.json',
  );
});

test('the schema and the reader agree, whatever is put under whichever key', () => {
  const types = [LEVEL_TYPE, MATERIAL_TYPE, ...SOLID_TYPES.values()];
  const keys = new Set([...types.flatMap(({ fields }) => fields.map(({ key }) => key)), 'other']);
  // prettier-ignore
  const values = [
    undefined, null, true, 1, 2, 3, 8.5, 256, 257, '', 'red', 'PLANE', 'Sphere', '#00ff00', '#0f0', {}, [], [1],
    [1, 1], [1, 1, 1], [1, 0, 1], [-1, 1, 1], [1, 1, 1, 1], [1e6, 1e-4, 1], [1e7, 1, 1], [1, '1', 1],
  ];
  const verdicts = new Set<boolean>();
  const slip = fc.tuple(fc.nat(3), fc.constantFrom(...keys), fc.constantFrom<unknown>(...values));
  fc.assert(
    fc.property(arbitraryLevel, fc.noBias(slip), (valid, [place, key, value]) => {
      const level = JSON.parse(JSON.stringify(valid));
      expect(validator.safeParse(level).error).toBeUndefined();
      ([level, level.materials[0]][place] ?? level.solids[0] ?? level)[key] = value;
      const text = JSON.stringify(level);
      const result = readLevel(text);
      // A schema cannot follow references.
      fc.pre(result.ok || !result.problem.cause.match(/^unknown (material|group|prefab)/));
      verdicts.add(result.ok);
      expect(validator.safeParse(JSON.parse(text)).success).toBe(result.ok);
    }),
    { seed: 3, numRuns: 600 },
  );
  expect(verdicts.size).toBe(2);
});

test('the reference lists exactly the kinds, with their own fields', () => {
  const first = rows.findIndex(([, heading]) => heading === 'Shape within its box') + 2;
  const table = rows.slice(
    first,
    rows.findIndex((cells, index) => index > first && cells.length === 0),
  );
  expect(table.map(([kind]) => kind)).toEqual(LEVEL_KINDS.map(({ id }) => `\`${id}\``));
  LEVEL_KINDS.forEach(({ parameters }, index) => {
    const expected = parameters.map(
      (each) => `\`${each.key}\`${isNumeric(each) ? `: ${each.min} to ${each.max}` : ''} (${each.default})`,
    );
    expect(table[index][2]).toBe(expected.join('; '));
  });
});

test('the reference lists every key and built-in material', () => {
  const headings = rows.map(([first]) => first);
  const parameters = LEVEL_KINDS.flatMap((kind) => kind.parameters.map(({ key }) => key));
  for (const { fields } of [LEVEL_TYPE, MATERIAL_TYPE, GROUP_TYPE, ...SOLID_TYPES.values()]) {
    for (const { key } of fields) if (!parameters.includes(key)) expect(headings).toContain(`\`${key}\``);
  }
  for (const { id, color } of paletteOf([]).values()) expect(reference).toContain(`\`${id}\` ${color}`);
});

test("the reference's example is a level as the editor writes it", () => {
  const example = /```json\n(.*?)```/s.exec(reference)?.[1] ?? '';
  expect(writeLevel(documentOf(example))).toBe(example);
});
