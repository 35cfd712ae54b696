#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { Refusal } from '../refusal.ts';
import { addDesktop } from './commands/desktop.ts';
import { addServe } from './commands/serve.ts';
import { exitCodes } from './exit-codes.ts';

// A command's file only declares it, and imports the work when it runs, so start-up stays short.
const commands = [addDesktop, addServe];

const program = new Command('formwork')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see how to call it.')
  .exitOverride();
for (const addCommand of commands) addCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? exitCodes.success : exitCodes.wrongCall;
  } else if (error instanceof Refusal) {
    console.error(error.message);
    process.exitCode = exitCodes.badInput;
  } else {
    throw error;
  }
}
