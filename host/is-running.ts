import { readFile } from 'node:fs/promises';
import { errorCode } from './refusal.ts';

/** Whether some process has this id. Ids are used again, so a yes needs other evidence too. */
export async function isRunning(pid: number): Promise<boolean> {
  try {
    // Signal 0 only asks.
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
  // In a container with no init, a killed process stays listed as a zombie.
  return !/\) Z /.test(await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => ''));
}
