import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('..', import.meta.url);
const MARKED_FUNCTION = /@shader\b.*?\*\/\n(?:export )?(function (\w+).*?\n\})/gs;

/** The text of shader/kernel-sources.ts: each function that is marked as a shader, without its types. */
export function kernelSourcesModule(): string {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).toSorted();
  const entries = files
    .filter((file) => file.endsWith('.ts') && !/test/.test(file))
    .flatMap((file) => [...readFileSync(new URL(file, FOLDER), 'utf8').matchAll(MARKED_FUNCTION)])
    .map(([, source, name]) => {
      const bare = source
        .replace(/\(\{\s+(.*?),?\s+\}: \w+\)/s, '($1)')
        .replace(/(\w): number/g, '$1')
        .replace(/^ *\/\/.*\n/gm, '');
      return `  ${name}: \`${bare}\`,\n`;
    });
  return [
    '// Generated from the functions that are marked as shaders: npx vitest run shared/terrain/shader -u\n',
    'export const KERNEL_SOURCES: Readonly<Record<string, string>> = {\n',
    ...entries.toSorted(),
    '};\n',
  ].join('');
}
