import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installLibraries } from './install.ts';
import { installerConfig, stageEditor } from './installers.ts';
import { projectFolder } from './run.ts';

/** The part of electron-builder that is used here. Its own types are not installed with the project. */
interface Builder {
  build(options: object): Promise<string[]>;
  Packager: new (options: object) => { validateConfig(): Promise<void> };
}

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
const projectDir = join(projectFolder, 'packaging');

installLibraries(projectDir);
stageEditor(join(projectDir, installerConfig.directories.app));
const { build, Packager } = createRequire(join(projectDir, 'package.json'))('electron-builder') as Builder;
const options = { projectDir, config: installerConfig, publish: 'never' };

if (values.check) {
  await new Packager(options).validateConfig();
  console.log('electron-builder accepts the configuration and the staged folder.');
} else {
  for (const file of await build(options)) console.log(`Wrote ${file}`);
}
