import type { Command } from 'commander';
import { reportRefusal } from '../report-refusal.ts';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('read levels and their models, and report the line and cause of any problem')
    .argument('<files...>', 'the levels to read')
    .action(async (files: string[]) => {
      const { validateLevel } = await import('../load-level.ts');
      for (const file of files) {
        await validateLevel(file).then(({ size }) => {
          console.log(`${file}: valid, ${size.toLocaleString('en')} ${size === 1 ? 'solid' : 'solids'}`);
        }, reportRefusal);
      }
    });
}
