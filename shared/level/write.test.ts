import { expect, test } from 'vitest';
import { runNow } from '../work/steps.ts';
import { LevelDocument } from './document.ts';
import { MOST_SOLIDS } from './format/level.ts';
import { newSolid } from './new-solid.ts';
import { documentOf, levelText } from './testing/level-text.ts';
import { Transaction } from './transaction.ts';
import { writeLevel, writeLevelSteps } from './write.ts';

const blocks = (count: number) =>
  documentOf(
    levelText(...Array.from({ length: count }, (_, at) => `{"id":"s${at}","kind":"block","size":[1,1,1]}`)),
  );

const resize = (document: LevelDocument, id: string) =>
  new Transaction(document).update((draft) => draft.put(newSolid('block', { id, size: [1, 2, 3] })));

test('an empty level holds only what is required', () => {
  expect(writeLevel(new LevelDocument())).toBe(
    '{\n  "format": "formwork-level",\n  "version": 1,\n  "solids": []\n}\n',
  );
});

test('keys come in one order, defaults are left out, and -0 is 0', () => {
  const solid =
    '{"hidden":false,"material":"grey","sides":32,"size":[1,2.50,3],"rotation":[0,-0,0],"position":[-0,1,0],"kind":"SPHERE","id":"a"}';
  expect(writeLevel(documentOf(levelText(solid))).split('\n')[4]).toBe(
    '    {"id":"a","kind":"sphere","position":[0,1,0],"size":[1,2.5,3]}',
  );
});

test('one edit changes one line', () => {
  const document = blocks(5000);
  const before = writeLevel(document).split('\n');
  resize(document, 's2048');
  const after = writeLevel(document).split('\n');
  expect(after).toEqual(before.with(4 + 2048, '    {"id":"s2048","kind":"block","size":[1,2,3]},'));
});

test('edits made after the call do not reach the text', () => {
  const document = blocks(5000);
  const expected = writeLevel(document);
  const steps = writeLevelSteps(document);
  resize(document, 's0');
  steps.next();
  resize(document, 's4999');
  expect(runNow(steps)).toBe(expected);
});

test('no edit can grow a level past what the reader would open again', () => {
  const document = new LevelDocument();
  for (let index = 1; index < MOST_SOLIDS; index++) document.load(newSolid('block', { id: `s${index}` }));
  resize(document, 'last');
  expect(() => resize(document, 'one more')).toThrow('A level holds at most 2,000,000 solids.');
  resize(document, 's1');
  expect([document.size, document.get('s1')?.size]).toEqual([MOST_SOLIDS, [1, 2, 3]]);
});
