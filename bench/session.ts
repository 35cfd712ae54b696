import type { Page } from '@playwright/test';
import type { LevelFile } from './levels/level-files.ts';
import { posesAlong, type Pose } from './levels/paths.ts';
import type { Opening } from './page/drawing.ts';
import type { Probes } from './page/probes.ts';

type Probe = Exclude<keyof Probes, 'levelInput'>;

/** The view at which a level is opened. */
export const firstPose = ({ site }: LevelFile): Pose => posesAlong('street', site, 1)[0];

/** One contender, running in a page that has the probes. */
export class Session {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  probe<Name extends Probe>(
    name: Name,
    ...inputs: Parameters<Probes[Name]>
  ): Promise<Awaited<ReturnType<Probes[Name]>>> {
    return this.page.evaluate(
      ([probe, ...values]) => Reflect.get(window, 'probes')[probe as string](...values),
      [name, ...inputs] as unknown[],
    );
  }

  async open(level: LevelFile): Promise<Opening> {
    const input = await this.page.evaluateHandle<HTMLInputElement>('probes.levelInput');
    await input.setInputFiles(level.path);
    return this.probe('open', firstPose(level));
  }
}
