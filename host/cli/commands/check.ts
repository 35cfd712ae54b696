import type { Command } from 'commander';
import type { Problem } from '../../../shared/checks/check.ts';
import { exitCodes } from '../exit-codes.ts';

/** Of each check, so that one noisy check does not scroll the others away. */
const MOST_LINES = 10;

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find what a player cannot reach or pass, and faults between solids')
    .argument('<file>', 'the level')
    .option('--json', 'print one JSON value')
    .action(async (file: string, { json }: { readonly json?: true }) => {
      const { loadLevel, withModelsOf } = await import('../load-level.ts');
      const { checkLevel } = await import('../../../shared/checks/check-level.ts');
      const { outermostId } = await import('../../../shared/level/parts.ts');
      const document = await loadLevel(file);
      const found = await withModelsOf(file, (files) => checkLevel(document, files));
      const problems = found.map(({ check, severity, message, position, ids }): Problem => {
        return { check, severity, message, position, ids: [...new Set(ids.map(outermostId))] };
      });
      console.log(json ? JSON.stringify({ problems }) : describe(file, problems));
      if (problems.some(({ severity }) => severity === 'error')) process.exitCode = exitCodes.badInput;
    });
}

function describe(file: string, problems: readonly Problem[]): string {
  const lines = [...Map.groupBy(problems, ({ check }) => check)].flatMap(([check, own]) => [
    ...own.slice(0, MOST_LINES).map(({ severity, message, position }) => {
      const place = position.map((part) => Number(part.toFixed(2))).join(', ');
      return `${severity} ${check} at (${place}): ${message}`;
    }),
    ...(own.length > MOST_LINES
      ? [`… and ${own.length - MOST_LINES} more of ${check}, which --json lists`]
      : []),
  ]);
  const counts = [...Map.groupBy(problems, ({ severity }) => severity)].map(
    ([severity, { length }]) =>
      `${length} ${severity === 'info' ? 'note' : severity}${length === 1 ? '' : 's'}`,
  );
  return [...lines, `${file}: ${counts.join(', ') || 'no problems'}`].join('\n');
}
