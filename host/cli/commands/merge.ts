import type { Command } from 'commander';

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description('merge two versions of a level into OURS, as a git merge driver')
    .argument('<base>', 'the version that both started from, which may be an empty file')
    .argument('<ours>', 'our version, which the result replaces')
    .argument('<theirs>', 'their version')
    .action(async (base: string, ours: string, theirs: string) => {
      const { mergeFiles } = await import('../merge-files.ts');
      await mergeFiles({ base, ours, theirs });
    });
}
