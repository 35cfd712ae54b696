import type { Serving } from '../server/start-server.ts';
import { hasDisplay } from './display.ts';

/** Standard output gets the address alone, so that a script can read it. */
export async function announce({ address, folder }: Serving, openBrowser: boolean): Promise<void> {
  console.error(`Formwork is serving ${folder}. Open this address; Ctrl+C stops it.`);
  console.log(address);
  if (!openBrowser || !hasDisplay()) return;
  const { default: open } = await import('open');
  await open(address).catch(() => console.error('No browser could be started: open the address yourself.'));
}
