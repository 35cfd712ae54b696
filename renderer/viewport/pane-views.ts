import { viewpointOf, type Viewpoint } from '../../shared/view/camera.ts';
import { UNCULLED } from '../../shared/view/view-options.ts';
import { WorldView, type ViewResult } from '../../shared/view/world-view.ts';
import { isDrawnAsPlan } from '../draw/mode-scene.ts';
import { viewModeOf } from '../draw/view-modes/view-modes.ts';
import { builtFieldOf } from '../editor/bounce-light.ts';
import { openLevel, type OpenLevel } from '../editor/open-level.ts';
import { activeFacing, cameraOf, panesIn, type Pane } from '../editor/panes.ts';
import { isPlaying } from '../editor/play-state.ts';
import { useViewSettings, type Facing } from '../editor/view-settings.ts';
import type { Pixel } from '../tools/marks.ts';
import { bufferSize, cssSize } from './canvas-size.ts';

export const cssPanes = (): Pane[] => panesIn(cssSize());
export const bufferPanes = (): Pane[] => panesIn(bufferSize(), Math.floor);

export const activeAmong = (panes: readonly Pane[]): Pane =>
  panes.find(({ facing }) => facing === activeFacing())!;

export const viewpointIn = ({ facing, width, height }: Pane): Viewpoint =>
  viewpointOf(cameraOf(facing), width, height);

/** The pane at a CSS pixel of the canvas, or the nearest to it. */
export function paneAt({ x, y }: Pixel): Pane {
  const isPast = (pixels: number, edge: number): boolean => edge === 0 || pixels >= edge;
  return cssPanes().findLast(({ left, top }) => isPast(x, left) && isPast(y, top))!;
}

const viewsByLevel = new WeakMap<OpenLevel, Map<Facing, WorldView>>();

/** The open level's views so far. An orthographic one is made when it is first shown. */
function paneViews(): Map<Facing, WorldView> {
  const level = openLevel();
  if (!viewsByLevel.has(level)) viewsByLevel.set(level, new Map([['perspective', level.view]]));
  return viewsByLevel.get(level)!;
}

export function viewOf(facing: Facing): WorldView {
  const views = paneViews();
  if (!views.has(facing)) views.set(facing, new WorldView(openLevel().world));
  return views.get(facing)!;
}

export const restView = (facing: Facing): void => paneViews().get(facing)?.rest();

/** The world's bytes, counted once, and those of every view. */
export function residentBytes(): number {
  const { bytes } = openLevel().world;
  return [...paneViews().values()].reduce(
    (sum, view) => sum + view.bytes - bytes,
    bytes + (builtFieldOf(openLevel().world)?.bytes ?? 0),
  );
}

/** Runs the view pass of a pane of the drawing buffer, if anything that it shows has changed. */
export function updateView({ facing, width, height }: Pane): ViewResult {
  const settings = useViewSettings.getState();
  const { detail, culling, occlusion, leavesOnly, veils, forcedLevel } = settings;
  const mode = viewModeOf(settings.mode);
  const frozen = facing === 'perspective' ? settings.frozen : undefined;
  const isPlan = facing !== 'perspective' && isDrawnAsPlan(mode);
  return viewOf(facing).update(viewpointOf(frozen ?? cameraOf(facing), width, height), {
    detail: isPlan ? 'off' : detail,
    occlusion,
    leavesOnly,
    veils: veils && !isPlaying(),
    keepCulled: frozen !== undefined && mode.showsCulled === true,
    seeThrough: isPlan,
    itemPerCluster: mode.itemPerCluster === true,
    forcedLevel: mode.forcesLevel ? forcedLevel : undefined,
    ...(culling ? {} : UNCULLED),
  });
}
