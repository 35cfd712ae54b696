import { vi } from 'vitest';
import { writeLevel } from '../../../shared/level/write.ts';
import type { Vec3 } from '../../../shared/math/vector.ts';
import { projectPoint, viewpointOf } from '../../../shared/view/camera.ts';
import { ARRANGE_COMMANDS } from '../../commands/arrange-commands.ts';
import { CARVING_COMMANDS } from '../../commands/carving-commands.ts';
import { TOOL_COMMANDS } from '../../commands/tool-commands.ts';
import { HOME_CAMERA, HOME_PLAN, setCamera, setPlan } from '../../editor/camera.ts';
import { useNotice } from '../../editor/notices.ts';
import { openLevel, openText } from '../../editor/open-level.ts';
import { activeCamera } from '../../editor/panes.ts';
import { select, selection } from '../../editor/selection.ts';
import { useToolSettings } from '../../editor/tool-settings.ts';
import { useViewSettings, type Layout } from '../../editor/view-settings.ts';
import { Dispatcher, type Button } from '../../viewport/input/dispatcher.ts';
import { usePlacing } from '../choose-tool.ts';
import type { Pixel } from '../marks.ts';
import type { Modifiers } from '../tool.ts';

vi.mock('../../editor/executor.ts', async () => ({
  executor: (await import('../../../shared/work/jobs.ts')).inlineExecutor,
}));

vi.mock('../../editor/host.ts', () => ({ host: {} }));

export const view = () => viewpointOf(activeCamera(), 1000, 700);
export const text = () => writeLevel(openLevel().document);
export const solids = () => openLevel().document.solids();
export const solid = (id: string) => openLevel().document.get(id)!;
export const selectedIds = () => [...selection()].sort();
export const run = (id: string) =>
  [...TOOL_COMMANDS, ...ARRANGE_COMMANDS, ...CARVING_COMMANDS].find((command) => command.id === id)!.run();

export const block = (id: string, position: Vec3, size: Vec3 = [2, 2, 2], more = {}) => ({
  id,
  kind: 'block',
  position,
  size,
  ...more,
});

/** A point in the world, or on the screen. */
export type Place = Vec3 | Pixel;

/** A mouse and a keyboard on the real dispatcher. */
export class Hands {
  readonly dispatcher = new Dispatcher(view);
  #modifiers: Modifiers = { alt: false, shift: false, control: false };

  to(place: Place) {
    const { x, y } = 'x' in place ? place : projectPoint(view(), place);
    this.dispatcher.move({ x, y }, this.#modifiers);
    this.dispatcher.feedback();
    return this;
  }

  /** Holds these modifiers and no others. */
  hold(...names: (keyof Modifiers)[]) {
    this.#modifiers = {
      alt: names.includes('alt'),
      shift: names.includes('shift'),
      control: names.includes('control'),
    };
    this.dispatcher.modify(this.#modifiers);
    return this;
  }

  press(place: Place, button: Button = 'left') {
    this.to(place).dispatcher.press(button);
    return this;
  }

  release() {
    this.dispatcher.release();
    return this;
  }

  click(place: Place) {
    return this.press(place).release();
  }

  drag(from: Place, ...through: Place[]) {
    this.press(from);
    for (const place of through) this.to(place);
    return this.release();
  }

  keys(...keys: string[]) {
    for (const key of keys) this.dispatcher.keyDown({ key, code: '' });
    return this;
  }
}

export async function start(
  records: object[] = [],
  { tool = 'draw', selected = [] as string[], layout = 'perspective' as Layout } = {},
) {
  await openText(JSON.stringify({ format: 'formwork-level', version: 1, solids: records }), null);
  useToolSettings.setState({ ...useToolSettings.getInitialState(), tool });
  useNotice.setState({ notice: undefined });
  usePlacing.setState(false);
  useViewSettings.setState({ layout });
  setCamera(HOME_CAMERA);
  setPlan(HOME_PLAN);
  select(selected);
  return new Hands();
}
