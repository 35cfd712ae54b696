import runtimes from '../tsconfig.json' with { type: 'json' };
import { installLibraries } from './install.ts';
import { exitUnless, runTool } from './run.ts';

const folders = runtimes.references.map(({ path }) => path);

const checks: Record<string, Parameters<typeof runTool>> = {
  lint: ['oxlint', 'oxlint', ['--deny-warnings', '--report-unused-disable-directives']],
  format: ['prettier', 'prettier', ['--check', '--log-level', 'warn', '.']],
  ...Object.fromEntries(folders.map((path) => [`types of ${path}`, ['typescript', 'tsc', ['-p', path]]])),
  imports: ['dependency-cruiser', 'depcruise', folders],
  'unused code': ['knip', 'knip', []],
};

installLibraries();
// Every check runs, so that one call shows all there is to fix.
const failed = Object.keys(checks).filter((name) => {
  console.log(`Checking ${name}…`);
  return !runTool(...checks[name]);
});
if (failed.length > 0) console.error(`Failed: ${failed.join(', ')}.`);
exitUnless(failed.length === 0);
