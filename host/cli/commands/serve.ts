import { InvalidArgumentError, type Command } from 'commander';

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the editor in a browser, with file access confined to one folder')
    .argument('[path]', 'the folder to serve, or a level to open in its folder', '.')
    .option('--port <number>', 'the port on 127.0.0.1; 0 picks a free one', parsePort)
    .option('--no-open', 'print the address without opening a browser')
    .action(async (path: string, options: { port?: number; open: boolean }) => {
      const { serveEditor } = await import('../browser-mode.ts');
      await serveEditor(path, options);
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 0 to 65535.');
}
