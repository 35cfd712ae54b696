import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { startFormwork } from '../host/testing/built-command.ts';
import { LevelFiles, type LevelFile } from './levels/level-files.ts';
import { pageScript } from './page-script.ts';
import { FRAME_SIZE } from './page/contender.ts';
import type { PeerName } from './peers/names.ts';
import { launchBrowser, RASTERISERS, type Rasteriser } from './rasterisers.ts';
import { Session } from './session.ts';

export const PRODUCT = 'formwork';
export type ContenderName = PeerName | typeof PRODUCT;

type Use<Result> = (session: Session) => Promise<Result>;

/** Enough to hold every shape, so that shaders are compiled before any clock starts. */
const WARM_UP_SOLIDS = 100;

/** Starts contenders, one at a time and each in a fresh page, under the same conditions. */
export class Arena {
  readonly folder: string;
  readonly levels: LevelFiles;
  /** The browser and renderers that were really used. */
  readonly software = new Set<string>();
  readonly #scripts = Promise.all([pageScript('page/probes.ts'), pageScript('peers/peer-page.ts')]);
  #running: { rasteriser: Rasteriser; browser: Browser } | undefined;

  /** `folder` is scratch space. */
  constructor(folder: string) {
    this.folder = folder;
    this.levels = new LevelFiles(folder);
  }

  /** The contender has drawn a small level, and is ready to open another. */
  withContender<Result>(name: ContenderName, rasteriser: Rasteriser, use: Use<Result>): Promise<Result> {
    const warmedUp: Use<Result> = async (session) => {
      await session.open(this.levels.get('city', WARM_UP_SOLIDS));
      await this.#checkRenderer(session, rasteriser);
      return use(session);
    };
    if (name === PRODUCT) return this.#withProduct(rasteriser, this.folder, warmedUp);
    return this.#withPage(rasteriser, async (page) => {
      await page.setContent(`<title>${name}</title>`);
      for (const script of await this.#scripts) await page.evaluate(script);
      return warmedUp(new Session(page));
    });
  }

  /** The product, with the level opened through the scripting API. */
  withLevel<Result>(level: LevelFile, rasteriser: Rasteriser, use: Use<Result>): Promise<Result> {
    return this.withContender(PRODUCT, rasteriser, async (session) => {
      await session.open(level);
      return use(session);
    });
  }

  /** The product, started on a file that Save will overwrite. */
  withFile<Result>(path: string, rasteriser: Rasteriser, use: Use<Result>): Promise<Result> {
    return this.#withProduct(rasteriser, path, async (session) => {
      await this.#checkRenderer(session, rasteriser);
      return use(session);
    });
  }

  async dispose(): Promise<void> {
    await this.#running?.browser.close();
    this.#running = undefined;
  }

  async #withProduct<Result>(rasteriser: Rasteriser, path: string, use: Use<Result>): Promise<Result> {
    const env = { FORMWORK_DATA: join(this.folder, 'data') };
    // The last measure's edits would be offered for recovery.
    await rm(join(env.FORMWORK_DATA, 'autosave'), { recursive: true, force: true });
    const server = await startFormwork(['serve', path, '--port', '0', '--no-open'], { env });
    try {
      return await this.#withPage(rasteriser, async (page) => {
        await page.goto(server.address);
        await page.waitForFunction(() => 'formwork' in window, null, { polling: 50, timeout: 120_000 });
        const [probes] = await this.#scripts;
        await page.evaluate(probes);
        const session = new Session(page);
        await session.probe('setView', { mode: 'plain', detail: 'off', size: FRAME_SIZE });
        return use(session);
      });
    } finally {
      await server.stop();
    }
  }

  async #withPage<Result>(rasteriser: Rasteriser, use: (page: Page) => Promise<Result>): Promise<Result> {
    if (this.#running?.rasteriser !== rasteriser) {
      await this.dispose();
      this.#running = { rasteriser, browser: await launchBrowser(rasteriser) };
      this.software.add(`Chromium ${this.#running.browser.version()}`);
    }
    const page = await this.#running.browser.newPage({ viewport: { width: 1280, height: 800 } });
    try {
      const result = await use(page);
      const [error] = await page.pageErrors();
      if (error) throw error;
      return result;
    } finally {
      await page.close();
    }
  }

  async #checkRenderer(session: Session, rasteriser: Rasteriser): Promise<void> {
    const renderer = await session.probe('checkCanvas');
    if (!RASTERISERS[rasteriser].renderer.test(renderer)) {
      throw new Error(`Asked for ${rasteriser}, but the browser draws with ${renderer}`);
    }
    this.software.add(renderer);
  }
}
