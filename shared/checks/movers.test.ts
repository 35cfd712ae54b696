import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { documentOf } from '../level/testing/level-text.ts';
import { checkLevel } from './check-level.ts';

const HARBOUR = JSON.parse(readFileSync('levels/harbour.level.json', 'utf8'));

async function checksWithout(target: string) {
  const tracks = HARBOUR.timeline.tracks.filter(
    ({ solid, group }: Record<string, string>) => (solid ?? group) !== target,
  );
  const problems = await checkLevel(documentOf(JSON.stringify({ ...HARBOUR, timeline: { tracks } })));
  return problems.map(({ check, message }) => `${check}: ${message}`);
}

test('the goal of the harbour is reached through its door and by its lift, and needs both', async () => {
  expect(await checksWithout('nothing')).toEqual([]);
  for (const target of ['lift', 'gate'])
    expect(await checksWithout(target), target).toContainEqual(expect.stringContaining('unreachable-goal'));
}, 60_000);
