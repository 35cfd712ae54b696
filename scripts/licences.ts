import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { projectFolder } from './run.ts';

const licencesFile = 'third-party-licences.txt';

/** Vite's own list of licences leaves out what only a worker or a style sheet uses. */
export function licencePlugins(): { inWorkers: Plugin; inBundles: Plugin } {
  const ofWorkers = new Set<string>();
  return {
    inWorkers: {
      name: 'note-licences',
      generateBundle(_options, bundle) {
        for (const folder of librariesIn(bundle, this.environment.config.root)) ofWorkers.add(folder);
      },
    },
    inBundles: {
      name: 'write-licences',
      generateBundle(_options, bundle) {
        const { root, consumer } = this.environment.config;
        const folders = new Set([...librariesIn(bundle, root), ...(consumer === 'client' ? ofWorkers : [])]);
        if (folders.size === 0) return;
        const source = [...folders].toSorted().map(noticeOf).join('\n');
        this.emitFile({ type: 'asset', fileName: licencesFile, source });
      },
    },
  };
}

function librariesIn(bundle: Rolldown.OutputBundle, root: string): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .filter((id) => !id.startsWith('\0'))
    .map((id) => resolve(root, id).replaceAll('\\', '/'))
    .flatMap((path) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[sc]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) texts.push(standardText(name, license, author?.name ?? author));
  return `==== ${name} ${version} (${license}) ====\n\n${texts.join('\n\n')}\n`;
}

/** For a package that names its licence and ships no copy. */
function standardText(name: string, license: string, author = `the authors of ${name}`): string {
  const textAt = (path: string): string => readFileSync(join(projectFolder, path), 'utf8').trim();
  if (license === 'MIT') return textAt('LICENSE').replace(/^Copyright.*$/m, `Copyright (c) ${author}`);
  if (license === 'Apache-2.0') return textAt('node_modules/typescript/LICENSE.txt');
  throw new Error(`${name} is bundled, but there is no text of its licence (${license}).`);
}
