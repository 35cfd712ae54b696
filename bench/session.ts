import type { Page } from '@playwright/test';
import type { LevelFile } from './levels/level-files.ts';
import { posesAlong, type Pose } from './levels/paths.ts';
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

  /** Gives the milliseconds from text to the first full frame. */
  async open(level: LevelFile): Promise<number> {
    await this.offer(level);
    return this.probe('timeOpening', firstPose(level));
  }

  /** Chooses the file that the probes open. */
  async offer(level: LevelFile): Promise<void> {
    const input = await this.page.evaluateHandle<HTMLInputElement>('probes.levelInput');
    await input.setInputFiles(level.path);
  }
}
