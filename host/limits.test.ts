import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as carving from '../shared/carving/limits.ts';
import { MOST_OPEN_TRIANGLES } from '../shared/checks/walk/reach.ts';
import { MOST_WRITTEN_CHARACTERS } from '../shared/formats/map/brush-writer.ts';
import { MOST_PARTS } from '../shared/formats/map/parse.ts';
import { MOST_CHARACTERS } from '../shared/formats/map/read-map.ts';
import { MOST_EXPORT_BYTES } from '../shared/formats/text-chunks.ts';
import { maxFileBytes } from '../shared/host/files.ts';
import { MOST_SOLIDS } from '../shared/level/format/level.ts';
import { DEEPEST_CUTS, MOST_CLIPS, MOST_CUTS } from '../shared/level/format/solids.ts';
import { DEEPEST_NESTING } from '../shared/level/read-settings.ts';
import { HIGHEST_FPS, LONGEST_DURATION, MOST_KEYS, MOST_TRACKS } from '../shared/level/timeline/timeline.ts';
import { DEEPEST_PROPERTIES } from '../shared/level/value-types.ts';
import * as models from '../shared/models/limits.ts';
import { MOST_PLANES } from '../shared/solids/brush.ts';
import { FARTHEST_POSITION, LARGEST_SIZE, SMALLEST_SIZE } from '../shared/solids/parameter.ts';
import { SIDES } from '../shared/solids/round.ts';
import { MOST_STEPS } from '../shared/solids/stairs.ts';
import { GREATEST_HEIGHT, MOST_BANDS, MOST_TERMS, SHORTEST_WAVE } from '../shared/terrain/band-type.ts';
import { packageFolder } from './cli/package-folder.ts';
import { runFormwork } from './testing/built-command.ts';
import { temporaryFolder } from './testing/temporary-folder.ts';

test('the table of limits holds the numbers that the code does', () => {
  const page = readFileSync(join(packageFolder, 'docs/limits.md'), 'utf8');
  const rows = [...page.matchAll(/^\|.*?\| (.*?) +\| (.*?\d.*?) +\|$/gm)].map(([, what, limit]) => [
    what,
    limit.match(/\d[\d,.]*/g)!.map((digits) => Number(digits.replaceAll(',', ''))),
  ]);
  expect(Object.fromEntries(rows)).toEqual({
    'A level, or a model with its side files': [maxFileBytes / 1e6],
    'A `.map`': [MOST_CHARACTERS / 1e6, MOST_PARTS],
    'An export': [MOST_EXPORT_BYTES / 1e9, MOST_WRITTEN_CHARACTERS / 1e9],
    'Solids and markers, with prefabs expanded': [MOST_SOLIDS],
    'Nesting of groups, and of prefabs': [DEEPEST_NESTING],
    'Nesting of `properties`': [DEEPEST_PROPERTIES],
    'Each part of a position': [FARTHEST_POSITION / 1000],
    'Each part of a size': [SMALLEST_SIZE * 1000, LARGEST_SIZE / 1000],
    Sides: [SIDES.min, SIDES.max],
    'Steps in one flight of stairs': [MOST_STEPS],
    'Planes of a brush': [MOST_PLANES],
    'Cuts on one solid': [MOST_CUTS, DEEPEST_CUTS],
    'Clips on one solid': [MOST_CLIPS],
    'Faces of a carved solid and all its cuts': [carving.MOST_CARVED_PLANES],
    'Tries of a cut on a face, in one solid': [carving.MOST_TRIES],
    'Sides of a carved sphere in convex pieces': [carving.MOST_SPHERE_SIDES_IN_PIECES],
    'Bands and terms': [MOST_BANDS, MOST_TERMS],
    'Height, and the finest feature': [GREATEST_HEIGHT / 1000, SHORTEST_WAVE * 1000],
    'Open land searched for a goal': [MOST_OPEN_TRIANGLES],
    'Tracks, and keys in each': [MOST_TRACKS, MOST_KEYS],
    'Length and rate': [LONGEST_DURATION, HIGHEST_FPS],
    'Triangles, over all nodes and instances': [models.MOST_MODEL_TRIANGLES],
    'Numbers in its accessors, once decoded': [models.MOST_MODEL_NUMBERS],
    Colours: [models.MOST_MODEL_COLOURS],
    "Vertices of a level's models together": [models.MOST_RESIDENT_VERTICES],
  });
});

const times = <Item>(length: number, make: (at: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => make(at));
const BLOCK = { kind: 'block', size: [4, 4, 1] };
const level = (solid: object, rest: object = {}): string =>
  JSON.stringify({ format: 'formwork-level', version: 1, solids: [{ id: 'a', ...solid }], ...rest });
const nested = (depth: number, width: number): object => ({
  ...BLOCK,
  cuts: depth > 0 ? times(width, () => nested(depth - 1, width)) : [],
});
const placing = (prefab: number, at = 0) => ({ id: `at${at}`, kind: 'prefab', prefab: `p${prefab}` });
const prefabs = (count: number, solidsOf: (at: number) => object[]) => ({
  prefabs: times(count, (at) => ({ id: `p${at}`, solids: solidsOf(at) })),
});

/** A heap far too small to hold what any of these asks for. */
const CAPPED = { NODE_OPTIONS: '--max-old-space-size=256' };

// prettier-ignore
const PAST_LIMITS: Record<string, [text: string, message: RegExp]> = {
  size: ['', /larger than the limit of 400 MB/],
  sides: [level({ ...BLOCK, kind: 'sphere', sides: 1e9 }), /sides.*256/],
  steps: [level({ kind: 'stairs', size: [1, 200.2, 1] }), /1,001 steps, and the limit is 1,000/],
  'steps-of-a-cut': [level({ ...BLOCK, cuts: [{ kind: 'stairs', size: [1, 1e6, 1] }] }), /5,000,000 steps/],
  cuts: [level(nested(1, 1001)), /1,?000/],
  'nested-cuts': [level(nested(9, 1)), /nested over 8 deep/],
  'multiplied-cuts': [level(nested(4, 8)), /28,086 faces, and the limit is 20,000/],
  'round-cut': [level({ ...BLOCK, cuts: [{ ...BLOCK, kind: 'sphere', sides: 256 }] }), /32,774 faces/],
  properties: [level({ ...BLOCK, properties: { a: 0 } }).replace('"a":0', `"a":${'['.repeat(1e5)}${']'.repeat(1e5)}`), /too deep/],
  expansion: [level(placing(9), prefabs(10, (at) => times(10, (each) => (at > 0 ? placing(at - 1, each) : { ...BLOCK, id: `b${each}` })))), /at most 2,000,000/],
  cycle: [level(placing(0), prefabs(2, (at) => [placing(1 - at)])), /inside itself/],
  groups: [level(BLOCK, { groups: times(20_000, (at) => ({ id: `g${at}`, parent: at > 0 ? `g${at - 1}` : undefined })) }), /nested over 64/],
  bands: [level({ kind: 'terrain', size: [9, 0, 9], bands: times(257, () => ({ type: 'pad' })) }), /256/],
  terms: [level({ kind: 'terrain', size: [9, 0, 9], bands: times(256, () => ({ type: 'fbm' })) }), /1,?024/],
  keys: [level(BLOCK, { timeline: { tracks: [{ solid: 'a', property: 'size.0', keys: times(10_001, (at) => [at / 10, 1]) }] } }), /10,?000/],
};

test('input past a limit is refused by name, in little memory', async () => {
  const cases = Object.entries(PAST_LIMITS);
  const cwd = temporaryFolder(Object.fromEntries(cases.map(([name, [text]]) => [name, text])));
  truncateSync(join(cwd, 'size'), maxFileBytes + 1);
  const { status, stdout, stderr } = await runFormwork(['validate', ...Object.keys(PAST_LIMITS)], {
    cwd,
    env: CAPPED,
  });
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual(
    cases.map(([, [, message]]) => expect.stringMatching(message)),
  );
});

test('cuts that overlap too much to carve are refused with the solid, in little memory', async () => {
  const cuts = times(1000, (at) => ({ kind: 'block', size: [2, 2, 2], rotation: [0, 0, 0.09 * at] }));
  const cwd = temporaryFolder({ fan: level({ ...BLOCK, cuts }) });
  expect(await runFormwork(['inspect', 'fan'], { cwd, env: CAPPED })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^fan: solid "a": .*cuts overlap so much.*\n$/),
  });
});
