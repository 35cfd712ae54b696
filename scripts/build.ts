import { buildBundles } from './bundle.ts';
import { installLibraries } from './install.ts';

installLibraries();
buildBundles();
