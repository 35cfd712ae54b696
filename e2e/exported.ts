// What `formwork/playwright` gives other projects.
import { chromiumArguments, findChromium } from '../scripts/chromium.ts';

export type { FormworkApi } from '../renderer/api/formwork-api.ts';
export { expect, test, type Formwork, type FormworkOptions } from './fixture.ts';
export { handsOn } from './fixture/hands.ts';

/** Uses a Chromium or Chrome that is installed, if there is one, and lets it draw without a GPU. */
export const launchOptions = { executablePath: findChromium(), args: chromiumArguments };
