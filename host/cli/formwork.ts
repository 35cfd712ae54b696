#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { addCheck } from './commands/check.ts';
import { addConvert } from './commands/convert.ts';
import { addDesktop } from './commands/desktop.ts';
import { addInspect } from './commands/inspect.ts';
import { addLight } from './commands/light.ts';
import { addMerge } from './commands/merge.ts';
import { addServe } from './commands/serve.ts';
import { addTerrain } from './commands/terrain.ts';
import { addValidate } from './commands/validate.ts';
import { exitCodes } from './exit-codes.ts';
import { reportRefusal } from './report-refusal.ts';

// A command's file only declares it, and imports the work when it runs, so start-up stays short.
const commands = [
  addServe,
  addValidate,
  addInspect,
  addCheck,
  addConvert,
  addTerrain,
  addLight,
  addMerge,
  addDesktop,
];

const program = new Command('formwork')
  .description(description)
  .version(version)
  .helpCommand(true)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see how to call it.')
  .exitOverride();
for (const addCommand of commands) addCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? exitCodes.success : exitCodes.wrongCall;
  } else {
    reportRefusal(error);
  }
}
