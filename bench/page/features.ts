import { settle, timeFrame } from './canvas.ts';
import { longestTaskDuring } from './long-tasks.ts';

export interface FeatureTime {
  readonly feature: string;
  /** From the call to the end of the frame that shows its result, the panels' rendering included. */
  readonly time: number;
  readonly longestTask: number;
}

/** Each is run on the whole level, selected. */
const EDITS = [
  'edit.nudge.right',
  'edit.turn.left',
  'edit.mirror.x',
  'edit.align.y.min',
  'edit.distribute.x',
  'edit.duplicate',
  'edit.pasteInPlace',
  'edit.group',
  'edit.hide',
  'edit.lock',
  'edit.delete',
  'prefab.make',
];
const VIEWS = [
  'view.frameAll',
  'view.layout.top',
  'view.layout.four',
  'view.layout.perspective',
  'view.mode.meshlet-colors',
  'view.mode.cluster-hierarchy',
  'view.mode.einstein-classification',
  'view.mode.active-detail',
  'view.mode.wireframe',
  'view.mode.overdraw',
  'view.mode.shaded',
  'view.mode.plain',
];
const FORMATS = ['glb', 'obj', 'map'] as const;

const run = (command: string): Promise<void> => window.formwork.run(command);

async function timed(feature: string, action: () => unknown): Promise<FeatureTime> {
  await settle();
  let time = 0;
  const longestTask = await longestTaskDuring(async () => {
    const start = performance.now();
    await action();
    await new Promise((resume) => setTimeout(resume));
    timeFrame();
    time = performance.now() - start;
  });
  return { feature, time, longestTask };
}

const timedCommand = (command: string): Promise<FeatureTime> => timed(`\`${command}\``, () => run(command));

/** As typing does, which React sees only through the input's own setter. */
function searchOutliner(text: string): void {
  const input = document.querySelector('input[aria-label="Search solids"]')!;
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')!.set!.call(input, text);
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Menus, keys and scripts run the same commands. It leaves the level as it was. */
export async function timeFeatures(): Promise<FeatureTime[]> {
  const { formwork } = window;
  const text = formwork.text();
  const times = [await timedCommand('edit.selectAll'), await timedCommand('edit.copy')];
  for (const command of EDITS) {
    await run('edit.selectAll');
    times.push(await timedCommand(command));
    if (formwork.text() === text) throw new Error(`${command} changed nothing`);
    await run('edit.undo');
    if (formwork.text() !== text) throw new Error(`Undo did not take back ${command}`);
  }
  formwork.select([]);
  times.push(await timed('Search the outliner', () => searchOutliner('block')));
  searchOutliner('');
  times.push(await timed('`text()`', () => formwork.text()));
  for (const format of FORMATS) {
    times.push(await timed(`\`export\`, ${format}`, () => formwork.export({ format })));
  }
  for (const command of VIEWS) times.push(await timedCommand(command));
  return times;
}
