import { writeSnapshot } from '../../shared/level/write.ts';
import { buildCount } from '../../shared/residency/shape-cache.ts';
import { hasSurface } from '../../shared/solids/kinds.ts';
import { projectPoint } from '../../shared/view/camera.ts';
import { currentCommands, findCommand, runCommand } from '../commands/command-list.ts';
import { inBrief, showOpened } from '../editor/arrival.ts';
import { builtFieldOf, lightStatsOf } from '../editor/bounce-light.ts';
import { notify } from '../editor/notices.ts';
import { openLevel, openText } from '../editor/open-level.ts';
import { setPendingField, settlePendingField } from '../editor/pending-field.ts';
import { playback } from '../editor/playback.ts';
import { refreshIfDue } from '../editor/refresh.ts';
import { select, selection } from '../editor/selection.ts';
import { addSolid, removeSolid, solidIn, updateSolid } from '../editor/solid-edits.ts';
import { playScene } from '../play/play-scene.ts';
import { pickInView } from '../tools/pick-in-view.ts';
import { activeAmong, cssPanes, residentBytes, viewpointIn } from '../viewport/pane-views.ts';
import { currentViewStats, drawNow, idle, sightAt } from '../viewport/stage.ts';
import {
  choiceArgument,
  listArgument,
  numberArgument,
  objectArgument,
  pointArgument,
  textArgument,
} from './arguments.ts';
import { exportCall } from './export-call.ts';
import type { FormworkApi } from './formwork-api.ts';
import { groupCalls } from './group-calls.ts';
import { requestCamera, requestView } from './view-requests.ts';

/** Edits at once, and resolves when any shape that the edit needs has been built. */
async function edit<Result>(change: () => Result): Promise<Result> {
  settlePendingField();
  const result = change();
  await openLevel().world.settled();
  return result;
}

export const scriptingApi: FormworkApi = {
  ...groupCalls,
  export: exportCall,
  async open(text) {
    const opened = await openText(textArgument('The level', text), null);
    // What was being typed was meant for the old level.
    setPendingField();
    showOpened(opened);
    if (opened.notes.length > 0) notify(inBrief(opened.notes));
    await openLevel().world.settled();
  },
  text() {
    settlePendingField();
    return writeSnapshot(openLevel().history.committed());
  },
  add: (solid) => edit(() => addSolid(objectArgument('A solid', solid))),
  update: (id, fields) =>
    edit(() => updateSolid(textArgument('An id', id), objectArgument('The fields', fields))),
  remove: (id) => edit(() => removeSolid(textArgument('An id', id))),
  select(ids) {
    settlePendingField();
    const { document } = openLevel();
    select(listArgument('The ids', ids).map((id) => solidIn(document, textArgument('An id', id)).id));
    queueMicrotask(refreshIfDue);
  },
  selection: () => [...selection()],
  async run(id) {
    await runCommand(findCommand(choiceArgument('command', id, scriptingApi.commands()))!);
    await openLevel().world.settled();
  },
  commands: () => currentCommands().map(({ id }) => id),
  setCamera: requestCamera,
  setView: requestView,
  frame: drawNow,
  idle,
  pick(x, y) {
    const { view, ray } = sightAt(numberArgument('x', x), numberArgument('y', y));
    return pickInView(view, ray, hasSurface)?.solid.id ?? null;
  },
  project(point, facing) {
    const panes = cssPanes();
    const shown = panes.map((pane) => pane.facing);
    const pane =
      facing === undefined ? activeAmong(panes) : panes[shown.indexOf(choiceArgument('pane', facing, shown))];
    const { x, y } = projectPoint(viewpointIn(pane), pointArgument('The point', point));
    return [pane.left + x, pane.top + y];
  },
  stats() {
    const view = structuredClone(currentViewStats());
    const level = openLevel();
    const residency = { bytes: residentBytes(), builds: buildCount() };
    const feet = playScene.session?.player.feet;
    const playing = feet && { player: { position: [...feet] as const } };
    const field = builtFieldOf(level.world);
    const { ticks, staleTicks } = playback();
    const groups = playback().groups.map(({ id, desired, aspiration }) => ({ id, desired, aspiration }));
    return {
      solids: level.document.size,
      meshlets: level.world.meshlets,
      view,
      residency,
      playback: { ticks, staleTicks, groups },
      ...playing,
      ...(field && { light: lightStatsOf(field) }),
    };
  },
};
