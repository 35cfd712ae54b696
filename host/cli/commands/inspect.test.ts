import { expect, test } from 'vitest';
import { runFormwork } from '../../testing/built-command.ts';
import { temporaryFolder } from '../../testing/temporary-folder.ts';

const cube = { id: 'cube', kind: 'block', size: [2, 2, 2] };

function inspect(flags: string[], solids: object[] = [cube]) {
  const cwd = temporaryFolder({
    'a.level.json': JSON.stringify({ format: 'formwork-level', version: 1, solids }),
  });
  return runFormwork(['inspect', 'a.level.json', ...flags], { cwd });
}

const inspectAsJson = async (flags: string[], solids?: object[]) =>
  JSON.parse((await inspect(['--json', ...flags], solids)).stdout);

test('a 2 m cube seen from 30 m', async () => {
  expect(await inspectAsJson(['--eye=0,0,30'])).toMatchObject({
    solids: 1,
    triangles: 12,
    meshlets: 12,
    largestMeshlet: { vertices: 3, triangles: 1 },
    coverage: { missing: 0, duplicate: 0 },
    hierarchy: { leaves: 12 },
    volume: 8,
    openEdges: 0,
    bounds: { min: [-1, -1, -1], max: [1, 1, 1] },
    view: {
      trianglesDrawn: 2,
      patches: 0,
      patchTriangles: 0,
      reasons: {
        offScreen: 0,
        occluded: 0,
        replaced: 0,
        incompatible: 0,
        belowThreshold: 12,
        backFacing: 0,
        budget: 0,
        selected: 0,
      },
    },
  });
});

test.each([
  ['--eye=-20,-20,-20 --target=-1,-1,-1', 6],
  ['--eye -20,-20,-20 --target -1,-1,-1', 6],
  ['--eye=0,30,0', 2],
  // The cube lies 40° to the side: within a wide picture's 46°, past a square one's 30°.
  ['--eye=0,0,30 --target=25,0,0', 2],
  ['--eye=0,0,30 --target=25,0,0 --viewport=1000x1000', 0],
  ['--eye=0,0,30 --target=25,0,0 --fov=20', 0],
])('%s draws %d triangles', async (flags, triangles) => {
  expect((await inspectAsJson(flags.split(' '))).view.trianglesDrawn).toBe(triangles);
});

test('--detail decides whether a near face gets patches', async () => {
  expect((await inspectAsJson(['--eye=0,0,3', '--detail=on'])).view.patches).toBeGreaterThan(0);
  expect((await inspectAsJson(['--eye=0,0,3', '--detail=off'])).view.patches).toBe(0);
});

test('without a camera there is no view, and an empty level has no bounds', async () => {
  const inspection = await inspectAsJson([], []);
  expect(inspection).toMatchObject({ solids: 0, bounds: null });
  expect(inspection).not.toHaveProperty('view');
});

test('without --json it prints a table', async () => {
  const { stdout } = await inspect(['--eye=0,0,30']);
  expect(stdout.replace(/ +/g, ' ').split('\n')).toEqual(
    expect.arrayContaining([
      'Meshlets 12',
      'Volume 8 m³',
      'Bounds (-1, -1, -1) to (1, 1, 1)',
      ' below threshold 12',
    ]),
  );
});

test('a bad level exits with 1, one line on standard error and no JSON', async () => {
  expect(await inspect(['--json'], [{ ...cube, kind: 'blok' }])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^a\.level\.json: Line 1.*"block".*\n$/),
  });
});

test.each([
  '--eye=1,2',
  '--eye=1,,3',
  '--eye=1,2,3,4',
  '--eye=a,b,c',
  '--eye=1,2,1e999',
  '--eye=0,0,0',
  '--target=1,2,3',
  '--fov=0',
  '--fov=180',
  '--viewport=1920',
  '--viewport=0x10',
  '--detail=high',
  '--jsno',
  'second.level.json',
])('%s exits with 2', async (flag) => {
  expect(await inspect([flag])).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^error: /) });
});
