import { join } from 'node:path';
import { build, type Rolldown } from 'vite';

/** Bundles a module of this folder into one script that any page can evaluate. */
export async function pageScript(module: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: join(import.meta.dirname, module), formats: ['iife'], name: 'bench' },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
