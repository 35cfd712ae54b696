import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';
import { licencePlugins } from './scripts/licences.ts';

const inProject = (path: string): string => join(import.meta.dirname, path);

/** On a busy machine every plugin seems slow. */
const checks = { pluginTimings: false };

/** A program for Node or Electron, with every library but `electron` and Playwright bundled in. */
function nodeBundle(input: string, folder: string, file: string): EnvironmentOptions {
  const commonJs = file.endsWith('.cjs');
  return {
    consumer: 'server',
    // Draco's loader asks for its folder in the CommonJS way, even when it is handed its WASM.
    define: commonJs ? {} : { __dirname: 'import.meta.dirname' },
    resolve: { noExternal: true, external: ['electron', '@playwright/test'] },
    build: {
      target: 'node24',
      outDir: inProject(folder),
      emptyOutDir: true,
      copyPublicDir: false,
      rolldownOptions: {
        checks,
        input: inProject(input),
        output: {
          format: commonJs ? 'cjs' : 'es',
          codeSplitting: !commonJs,
          entryFileNames: file,
          chunkFileNames: '[name]-[hash].js',
        },
      },
    },
  };
}

/** The glTF libraries name Node's file modules on paths that a page or a worker never takes. */
const withoutNodeFiles: Plugin = {
  name: 'without-node-files',
  enforce: 'pre',
  applyToEnvironment: ({ config }) => config.consumer === 'client',
  resolveId: { filter: { id: /^(node:)?(fs|path)$/ }, handler: () => '\0nothing' },
  load: { filter: { id: /^.nothing$/ }, handler: () => 'export {};' },
};

const licences = licencePlugins();

export default defineConfig({
  root: inProject('renderer'),
  cacheDir: inProject('node_modules/.vite'),
  plugins: [react(), withoutNodeFiles, licences.inBundles],
  worker: {
    format: 'es',
    rolldownOptions: { checks },
    plugins: () => [withoutNodeFiles, licences.inWorkers],
  },
  builder: {},
  environments: {
    client: {
      build: {
        target: 'es2024',
        outDir: inProject('dist/renderer'),
        emptyOutDir: true,
        // The content security policy allows no data: URLs.
        assetsInlineLimit: 0,
        // The bundle is read from the local disk, so its size in transit does not matter.
        chunkSizeWarningLimit: Infinity,
        reportCompressedSize: false,
        rolldownOptions: {
          checks,
          input: ['renderer/index.html', 'renderer/host/self-test/index.html'].map(inProject),
        },
      },
    },
    cli: nodeBundle('host/cli/formwork.ts', 'dist/cli', 'formwork.js'),
    playwright: nodeBundle('e2e/exported.ts', 'dist/playwright', 'index.js'),
    main: nodeBundle('electron/main.ts', 'dist/main', 'main.cjs'),
    // A sandboxed preload can load no other file.
    preload: nodeBundle('electron/preload.ts', 'dist/preload', 'preload.cjs'),
  },
});
