import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { projectFolder } from './run.ts';

const stagedParts = ['dist/main', 'dist/preload', 'dist/renderer', 'levels', 'LICENSE'];
const author = 'The Formwork contributors';

/** A Debian package must name a home page. */
const homepage = process.env.FORMWORK_HOMEPAGE;

/** Fills `folder` with the built desktop editor. electron-builder refuses our own manifest, which depends on `electron`. */
export function stageEditor(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const part of stagedParts) cpSync(join(projectFolder, part), join(folder, part), { recursive: true });
  const { name, productName, version, description, license, main } = manifest;
  const desktopName = `${name}.desktop`;
  const staged = { name, productName, desktopName, version, description, license, author, homepage, main };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(staged, null, 2)}\n`);
}

/** For electron-builder. Paths start from `packaging/`. */
export const installerConfig = {
  appId: 'app.formwork.editor',
  electronVersion: manifest.dependencies.electron,
  directories: { app: 'stage', output: 'installers', buildResources: '.' },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: join(projectFolder, 'renderer', 'public', 'icon.png'),
  // The editor lists and reads its own files, and on plain files it does so just as in every test.
  asar: false,
  // False says that there are no libraries to look for: they are all in the bundles.
  beforeBuild: (): boolean => false,
  publish: null,
  linux: {
    target: homepage ? ['AppImage', 'deb'] : ['AppImage'],
    category: 'Graphics',
    maintainer: author,
    syncDesktopName: true,
    fileAssociations: [
      { ext: 'level.json', description: 'Formwork level', mimeType: 'application/x-formwork-level' },
      { ext: 'map', description: 'Quake map', mimeType: 'application/x-quake-map' },
    ],
  },
  // The default turns the sandbox off for everybody.
  appImage: { executableArgs: [] },
  mac: {
    target: 'dmg',
    category: 'public.app-category.graphics-design',
    // Apple silicon runs nothing unsigned, so without a certificate the signature is ad hoc.
    ...(!process.env.CSC_LINK && { identity: '-', hardenedRuntime: false }),
    // macOS knows a file by its last extension alone, and other programs own these.
    fileAssociations: [
      { ext: 'json', name: 'Formwork level', role: 'Editor', rank: 'Alternate' },
      { ext: 'map', name: 'Quake map', role: 'Viewer', rank: 'Alternate' },
    ],
  },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true, include: 'open-with.nsh' },
};
