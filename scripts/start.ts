import { pathToFileURL } from 'node:url';
import { buildBundles, builtCommand } from './bundle.ts';
import { installLibraries } from './install.ts';
import { returnToCallersFolder, sampleToOpen } from './samples.ts';

installLibraries();
buildBundles();
returnToCallersFolder();
if (process.argv.length === 2) process.argv.push(sampleToOpen());
// In this process, so that whatever stops `npm start` stops the editor.
await import(pathToFileURL(builtCommand).href);
