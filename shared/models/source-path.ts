import { isRelativePath } from '../host/files.ts';

/** One spelling for each relative path: with `/`, and without `.` or a needless `..`. Any other is left alone. */
export function plainPath(path: string): string {
  if (!isRelativePath(path)) return path;
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  const plain = steps.join('/');
  return isRelativePath(plain) ? plain : `./${plain}`;
}

/** What `path`, which starts in `folder`, is from where `folder` starts. */
export const pathThrough = (folder: string, path: string): string =>
  isRelativePath(path) ? plainPath(`./${folder}/${path}`) : path;

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
