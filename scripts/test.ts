import { existsSync, readFileSync } from 'node:fs';
import { buildBundles, buildTypes } from './bundle.ts';
import { findChromium } from './chromium.ts';
import { installLibraries } from './install.ts';
import { exitUnless, run, runTool } from './run.ts';

installLibraries();
exitUnless(findChromium() !== undefined || installChromium());
// The test of exported HLSL is skipped without this compiler.
if (isRootOnDebian() && !existsSync('/usr/bin/glslangValidator')) exitUnless(installPackage('glslang-tools'));
buildBundles();
buildTypes();
const unitTestsPassed = runTool('vitest', 'vitest', ['run']);
const editorTestsPassed = runTool('@playwright/test', 'playwright', ['test']);
exitUnless(unitTestsPassed && editorTestsPassed);

function installChromium(): boolean {
  if (!isRootOnDebian()) return runTool('@playwright/test', 'playwright', ['install', 'chromium']);
  return installPackage('chromium');
}

function installPackage(name: string): boolean {
  console.log(`Installing ${name}…`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  return run('apt-get', ['update']) && run('apt-get', ['install', '-y', '--no-install-recommends', name]);
}

/** Debian itself: Ubuntu's package only points to a snap. */
function isRootOnDebian(): boolean {
  const release = '/etc/os-release';
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'))
  );
}
