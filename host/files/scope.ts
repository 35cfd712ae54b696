import { isAbsolute, relative, sep } from 'node:path';
import { Refusal } from '../refusal.ts';
import { attempting } from './file-errors.ts';
import { resolveLinks } from './resolve-links.ts';

/** Which files a host may touch, and how it names them to the page. */
export interface Scope {
  /** The real path of the folder that an untitled level's paths start from. */
  readonly folder: string;
  contains(path: string): boolean;
  shownPath(path: string): string;
}

export function wholeDisk(startingFolder: string): Scope {
  return { folder: startingFolder, contains: () => true, shownPath: (path) => path };
}

export function confinedTo(folder: string): Scope {
  return {
    folder,
    contains(path) {
      const route = relative(folder, path);
      return !isAbsolute(route) && route.split(sep)[0] !== '..';
    },
    shownPath: (path) => portablePath(folder, path),
  };
}

/** The way from a folder to a path, as a level file writes it on every system. */
export function portablePath(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/');
}

/** The real path, if both it and the path as given lie in the scope. `name` is for messages. */
export async function admit(scope: Scope, path: string, name: string): Promise<string> {
  if (scope.contains(path)) {
    const real = await attempting(`open ${name}`, () => resolveLinks(path));
    if (scope.contains(real)) return real;
  }
  throw new Refusal('outside-folder', `${name} lies outside the folder that Formwork is serving.`);
}
