import fc from 'fast-check';
import { KINDS } from '../../solids/kinds.ts';
import { isNumeric, type Parameter } from '../../solids/parameter.ts';
import { newSolid } from '../new-solid.ts';
import { checkWorkload } from '../workload.ts';

type Fields = Record<string, unknown>;

/** Text that looks like structure, to mislead whatever guesses at it. */
const phrase = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.constantFrom('},{', '"},{"', '"solids":[', ']}', '\\', '":', ':', '__proto__', 'constructor'),
);
const number = (min: number, max: number) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const triple = (part: fc.Arbitrary<number>) =>
  fc.oneof(
    fc.tuple(part, part, part),
    part.map((all) => [all, all, all]),
  );

const { properties } = fc.letrec<{ value: unknown; properties: Fields }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(phrase, fc.boolean(), fc.constant(null), number(-1e30, 1e30)),
    fc.array(tie('properties'), { maxLength: 3 }),
    tie('properties'),
  ),
  properties: fc.array(fc.tuple(phrase, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
}));

function valuesOf(parameter: Parameter): fc.Arbitrary<unknown> {
  if (!isNumeric(parameter)) return parameter.type === 'flag' ? fc.boolean() : fc.constant(parameter.default);
  const { type, min, max } = parameter;
  return type === 'integer' ? fc.integer({ min, max }) : number(min, max);
}

const solid = fc.constantFrom(...KINDS).chain((kind) => {
  const extent = number(0.0001, 1e6);
  return fc
    .record<Fields>(
      {
        kind: fc.constant(kind.id),
        name: phrase,
        position: triple(number(-1e6, 1e6)),
        rotation: triple(fc.oneof(fc.constant(0), number(-720, 720))),
        size: fc.tuple(extent, kind.sheet ? fc.constant(0) : extent, extent),
        ...Object.fromEntries(kind.parameters.map((each) => [each.key, valuesOf(each)])),
        material: fc.constantFrom('grey', 'red', 'moss'),
        hidden: fc.boolean(),
        properties,
      },
      { requiredKeys: ['kind', 'size'] },
    )
    .filter((fields) => !checkWorkload(newSolid(kind.id, { id: 'any', ...fields })));
});

/** A valid level, as parsed JSON. */
export const arbitraryLevel = fc.record(
  {
    $schema: phrase,
    format: fc.constant('formwork-level'),
    version: fc.constant(1),
    name: phrase,
    properties,
    materials: fc
      .tuple(fc.boolean(), fc.nat(2))
      .map(([detail, emissive]) => [{ id: 'moss', color: '#3a5F0b', detail, emissive }]),
    solids: fc
      .array(fc.tuple(phrase, solid), { maxLength: 8 })
      .map((all) => all.map(([id, fields], index): Fields => ({ id: `${index}.${id}`, ...fields }))),
  },
  { requiredKeys: ['format', 'version', 'materials', 'solids'] },
);

/** The same level as a person might leave it: any spacing, line ends, order of keys and case of kinds. */
function messyText(level: Fields, choices: readonly number[]): string {
  let drawn = 0;
  const choose = <Item>(items: readonly Item[]) => items[choices[drawn++ % choices.length] % items.length];
  const pad = (token: string) =>
    choose(['', '', ' ', '\t', '\n', '\r\n', '\r']) + token + choose(['', ' ', '\n']);
  const write = (value: unknown, isUserData: boolean): string => {
    if (Array.isArray(value))
      return pad(`[${value.map((item) => write(item, isUserData)).join(',') || pad('')}]`);
    if (typeof value !== 'object' || !value) return pad(JSON.stringify(value));
    const members = Object.entries(value).map(([key, child]) => {
      const spelt = key === 'kind' && !isUserData ? choose([child, child.toUpperCase()]) : child;
      const member = `${pad(JSON.stringify(key))}:${write(spelt, isUserData || key === 'properties')}`;
      return { member, rank: isUserData ? 0 : choose([0, 1, 2, 3, 4]) };
    });
    return pad(
      `{${members
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ member }) => member)
        .join(',')}}`,
    );
  };
  return choose(['', '\uFEFF']) + write(level, false);
}

export const arbitraryMessyLevel = fc
  .tuple(arbitraryLevel, fc.array(fc.nat(1000), { minLength: 7, maxLength: 23 }))
  .map(([level, choices]) => ({ level, text: messyText(level, choices) }));

const INSERTIONS = [
  ...'{}[],:"\\-.0e \n',
  '',
  '',
  '},{',
  'null',
  '"x":1,',
  '"size":[1,1,1],',
  '//',
  '“',
  '\0',
];

/** A level's text after a slip of the hand, which may or may not have spoilt it. */
export const arbitraryDamagedText = fc
  .tuple(arbitraryMessyLevel, fc.noBias(fc.nat()), fc.nat(2), fc.constantFrom(...INSERTIONS))
  .map(([{ text }, place, removed, inserted]) => {
    const at = place % text.length;
    return text.slice(0, at) + inserted + text.slice(at + removed);
  });
