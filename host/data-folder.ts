import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where both hosts keep what they remember for this user. */
export function dataFolder(): string {
  const { FORMWORK_DATA, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (FORMWORK_DATA) return resolve(FORMWORK_DATA);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Formwork');
  const settings = process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME;
  return join(settings || join(homedir(), '.config'), 'Formwork');
}
