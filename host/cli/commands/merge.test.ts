import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { documentOf, levelText } from '../../../shared/level/testing/level-text.ts';
import { runFormwork } from '../../testing/built-command.ts';
import { temporaryFolder } from '../../testing/temporary-folder.ts';
import { packageFolder } from '../package-folder.ts';

const LEVEL = 'keep.level.json';
const hasGit = spawnSync('git', ['--version']).status === 0;

/** A block for each id, at that x. */
const blocks = (places: Record<string, number>): string =>
  levelText(
    ...Object.entries(places).map(([id, x]) =>
      JSON.stringify({ id, kind: 'block', position: [x, 0, 0], size: [1, 1, 1] }),
    ),
  );

/** Commits each version on its branch, set up as docs/teams.md says, and merges theirs into ours. */
function mergeInGit(base: string | undefined, ours: string, theirs: string) {
  const cwd = temporaryFolder({
    '.gitattributes': '*.level.json merge=formwork\n',
    ...(base && { [LEVEL]: base }),
  });
  const outside = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'));
  const settings = join(
    temporaryFolder({ config: '[user]\nname=Designer\nemail=d@example.com\n' }),
    'config',
  );
  const env = { ...Object.fromEntries(outside), GIT_CONFIG_GLOBAL: settings, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args: string[]) => spawnSync('git', args, { cwd, env, encoding: 'utf8' });
  function commit(text?: string): void {
    if (text) writeFileSync(join(cwd, LEVEL), text);
    git('add', '.');
    expect(git('commit', '-m', 'Edit').status).toBe(0);
  }
  const formwork = `"${process.execPath}" "${join(packageFolder, 'dist/cli/formwork.js')}"`;
  git('init', '-b', 'ours');
  git('config', 'merge.formwork.driver', `${formwork.replaceAll('\\', '/')} merge %O %A %B`);
  commit();
  git('switch', '-c', 'theirs');
  commit(theirs);
  git('switch', 'ours');
  commit(ours);
  const { status, stderr } = git('merge', '--no-edit', 'theirs');
  const solids = documentOf(readFileSync(join(cwd, LEVEL), 'utf8')).solids();
  const places = Object.fromEntries(solids.map(({ id, position }) => [id, position[0]]));
  return { status, stderr, places, changes: git('status', '--porcelain').stdout };
}

describe('git merge', () => {
  it('joins additions, changes and deletions of different solids', ({ skip }) => {
    skip(!hasGit, 'git is not installed');
    expect(
      mergeInGit(
        blocks({ a: 0, b: 0, c: 0, d: 0 }),
        blocks({ a: 1, b: 0, d: 0, 'block-13': 5 }),
        blocks({ a: 0, b: 2, c: 0, 'block-13': 6 }),
      ),
    ).toEqual({ status: 0, stderr: '', changes: '', places: { a: 1, b: 2, 'block-13': 5, 'block-14': 6 } });
  });

  it('joins a file that both sides added', ({ skip }) => {
    skip(!hasGit, 'git is not installed');
    const { status, places } = mergeInGit(undefined, blocks({ a: 0, b: 1 }), blocks({ a: 0, c: 2 }));
    expect([status, places]).toEqual([0, { a: 0, b: 1, c: 2 }]);
  });

  it('stops at a true conflict, with both versions in a level that opens', ({ skip }) => {
    skip(!hasGit, 'git is not installed');
    expect(mergeInGit(blocks({ wall: 0 }), blocks({ wall: 1 }), blocks({ wall: 2 }))).toEqual({
      status: 1,
      stderr: expect.stringMatching(/solid "wall".*"position".*\n.*search the outliner/),
      changes: `UU ${LEVEL}\n`,
      places: { wall: 1, 'wall-theirs': 2 },
    });
  });
});

it('leaves OURS untouched if a version cannot be read', async () => {
  const ours = blocks({ a: 1 });
  const cwd = temporaryFolder({ base: blocks({ a: 0 }), ours, theirs: ours.slice(0, -9) });
  const { status, stderr } = await runFormwork(['merge', 'base', 'ours', 'theirs'], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Nothing was merged.*In THEIRS.*Line 3.*\n$/)]);
  expect(readFileSync(join(cwd, 'ours'), 'utf8')).toBe(ours);
  expect(readdirSync(cwd)).toHaveLength(3);
});
