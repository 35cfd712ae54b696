import { isRelativePath } from '../host/files.ts';

/** One spelling for each relative path: with `/`, and without `.` or a needless `..`. Any other is left alone. */
export const plainPath = (path: string): string => (isRelativePath(path) ? joined(stepsOf(path)) : path);

/** The path from the level of a file that a model names. */
export const besideModel = (modelPath: string, path: string): string =>
  isRelativePath(path) ? joined(stepsOf(`${modelPath}/../${path}`)) : path;

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/**
 * The path from the folder `to` of what `path` names from the folder `from`. Both folders start at the same
 * root. Nothing, if they lie on different drives.
 */
export function movedPath(path: string, from: string, to: string): string | undefined {
  if (!isRelativePath(path)) return path;
  if (driveOf(from) !== driveOf(to)) return undefined;
  const target = stepsOf(`${from}/${path}`);
  const start = stepsOf(to);
  let shared = 0;
  while (shared < start.length && start[shared] === target[shared]) shared++;
  return joined([...start.slice(shared).map(() => '..'), ...target.slice(shared)]);
}

const driveOf = (folder: string): string | undefined =>
  /^([a-z]:|\/\/[^/]+\/[^/]+)/i.exec(folder)?.[0].toLowerCase();

function stepsOf(path: string): string[] {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps;
}

/** A first step with a colon would read as a URL. */
function joined(steps: readonly string[]): string {
  const path = steps.join('/');
  return isRelativePath(path) ? path : `./${path}`;
}
