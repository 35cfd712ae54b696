import { buildBundles, buildTypes } from './bundle.ts';
import { installLibraries } from './install.ts';

installLibraries();
buildBundles();
buildTypes();
