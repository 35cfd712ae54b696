import type { RootState } from '@react-three/fiber';
import type { IrradianceField } from '../../shared/lighting/irradiance-field.ts';
import type { Ray } from '../../shared/math/ray.ts';
import { rayThrough, type Viewpoint } from '../../shared/view/camera.ts';
import { reportClusterAlong, type ClusterReport } from '../../shared/view/cluster-report.ts';
import type { ViewStats } from '../../shared/view/view-stats.ts';
import type { WorldView } from '../../shared/view/world-view.ts';
import { drawsInSoftware } from '../draw/software-drawing.ts';
import { variantOf, viewModeOf } from '../draw/view-modes/view-modes.ts';
import { WorldRenderer } from '../draw/world-renderer.ts';
import { WorldTables } from '../draw/world-tables.ts';
import { followField, recordField } from '../editor/bounce-light.ts';
import { onCameraChange } from '../editor/camera.ts';
import { recordFrame } from '../editor/frame-stats.ts';
import { useHover } from '../editor/hover.ts';
import { checksSettled, useChecks } from '../editor/level-checks.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { activeFacing, facingsOf, usePointedPane } from '../editor/panes.ts';
import { isPlaying } from '../editor/play-state.ts';
import { playback } from '../editor/playback.ts';
import { referenceImages } from '../editor/reference-images.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { FACINGS, useViewSettings, type Facing } from '../editor/view-settings.ts';
import { playScene } from '../play/play-scene.ts';
import { bufferSize, cssSize } from './canvas-size.ts';
import { FramePacer } from './frame-pacer.ts';
import {
  activeAmong,
  bufferPanes,
  cssPanes,
  paneAt,
  residentBytes,
  restView,
  updateView,
  viewOf,
  viewpointIn,
} from './pane-views.ts';

interface Stage {
  readonly fiber: () => RootState;
  readonly renderers: Readonly<Record<Facing, WorldRenderer>>;
  readonly pacer: FramePacer | undefined;
}

const CONTEXT_EVENTS = ['webglcontextlost', 'webglcontextrestored'];

let stage: Stage | undefined;
const ready = Promise.withResolvers<void>();

/** Resolves once the canvas exists and can draw. */
export const stageReady = ready.promise;

/** Draws on demand until the returned function is called. An idle editor draws nothing. */
export function mountStage(fiber: () => RootState): () => void {
  const { gl } = fiber();
  const tables = new WorldTables();
  const renderers = Object.fromEntries(
    FACINGS.map((facing) => [facing, new WorldRenderer(gl, tables)]),
  ) as Stage['renderers'];
  const context = gl.getContext() as WebGL2RenderingContext;
  const pacer = drawsInSoftware(context) ? new FramePacer(context, () => fiber().invalidate()) : undefined;
  if (pacer) useViewSettings.setState({ terrainFromFormula: false });
  gl.autoClear = false;
  gl.info.autoReset = false;
  // `drawFrame` alone sizes the buffer. Fiber would do so too, at any moment, and wipe a finished picture.
  gl.setSize = (): void => undefined;
  stage = { fiber, renderers, pacer };

  let leaveWorld = openLevel().world.subscribe(requestFrame);
  const startAfresh = (): void => {
    leaveWorld();
    leaveWorld = openLevel().world.subscribe(requestFrame);
    tables.dispose();
    if (context.isContextLost()) pacer?.forget();
    for (const facing of FACINGS) renderers[facing].release();
    requestFrame();
  };
  // What is freed while the context is lost goes quietly. Afterwards it would be an error.
  for (const type of CONTEXT_EVENTS) gl.domElement.addEventListener(type, startAfresh);
  const subscriptions = [
    useLevel.subscribe((now, before) => now.level !== before.level && startAfresh()),
    useHover.subscribe((now, before) => now.id !== before.id && requestFrame()),
    useToolSettings.subscribe((now, before) => now.gridMetres !== before.gridMetres && requestFrame()),
    useViewSettings.subscribe(({ layout }) => {
      for (const facing of FACINGS.filter((each) => !facingsOf(layout).includes(each))) {
        renderers[facing].release();
        restView(facing);
      }
      requestFrame();
    }),
    useChecks.subscribe((now, before) => now.picture !== before.picture && requestFrame()),
    onCameraChange(requestFrame),
    // The statistics are those of the pane under the pointer.
    usePointedPane.subscribe(() => useViewSettings.getState().layout === 'four' && requestFrame()),
  ];
  requestFrame();
  ready.resolve();
  return () => {
    for (const unsubscribe of [leaveWorld, ...subscriptions]) unsubscribe();
    for (const type of CONTEXT_EVENTS) gl.domElement.removeEventListener(type, startAfresh);
    tables.dispose();
    for (const facing of FACINGS) renderers[facing].dispose();
    // A canvas that takes over from this one may have been mounted already.
    if (stage?.fiber === fiber) stage = undefined;
  };
}

export const stageCanvas = (): HTMLElement => stage!.fiber().gl.domElement;

export function requestFrame(): void {
  if (stage?.pacer) stage.pacer.request();
  else stage?.fiber().invalidate();
}

/** Runs the view pass and draws before it returns. A frame that was asked for is then not drawn again. */
export function drawNow(): void {
  stage?.fiber().advance(performance.now());
}

/** The field of a lit view, which follows the perspective camera, or under Freeze View, stays where that was. */
function shownField(): IrradianceField | undefined {
  const { mode, frozen } = useViewSettings.getState();
  const pane = viewModeOf(mode).isLit && bufferPanes().find(({ facing }) => facing === 'perspective');
  return followField(openLevel().world, pane && (frozen ?? viewpointIn(pane)).eye, requestFrame);
}

/** Resolves once background work for the current view has finished and been drawn. */
export async function idle(): Promise<void> {
  const busyView = (): WorldView | undefined => {
    const panes = bufferPanes();
    panes.forEach(updateView);
    return panes.map(({ facing }) => viewOf(facing)).find(({ busy }) => busy);
  };
  await Promise.all(referenceImages().map(({ loaded }) => loaded));
  if (viewModeOf(useViewSettings.getState().mode).showsWalk) await checksSettled();
  // The light field never converges while the timeline plays.
  const busyWork = (): WorldView | IrradianceField | undefined =>
    busyView() ?? [shownField()].find((field) => field?.busy && !openLevel().world.isAnimating);
  for (let work = busyWork(); work; work = busyWork()) await work.settled();
  drawNow();
}

/** The camera of the pane that takes the keys, in CSS pixels of that pane. */
export const viewportPoint = (): Viewpoint => viewpointIn(activeAmong(cssPanes()));

/** Through a CSS pixel of the canvas, in whichever pane that is. */
export function sightAt(x: number, y: number): { view: Viewpoint; ray: Ray } {
  const pane = paneAt({ x, y });
  const view = viewpointIn(pane);
  return { view, ray: rayThrough(view, x - pane.left, y - pane.top) };
}

export const currentViewStats = (): ViewStats => updateView(activeAmong(bufferPanes())).stats;

/** In the views that draw each cluster apart: the one that a ray meets first. */
export function clusterUnder(ray: Ray): ClusterReport | undefined {
  if (!viewModeOf(useViewSettings.getState().mode).itemPerCluster) return undefined;
  updateView(activeAmong(bufferPanes()));
  return reportClusterAlong(viewOf(activeFacing()), ray);
}

/** Fiber's frame callback. */
export function drawFrame({ gl }: RootState): void {
  const started = performance.now();
  const [width, height] = bufferSize();
  if (gl.domElement.width !== width || gl.domElement.height !== height)
    gl.setDrawingBufferSize(width, height, 1);
  const { world, document } = openLevel();
  const settings = useViewSettings.getState();
  const mode = viewModeOf(settings.mode);
  const hovered = useHover.getState().id;
  const panes = bufferPanes();
  const field = shownField();

  gl.info.reset();
  for (const pane of panes) {
    updateView(pane);
    if (gl.getContext().isContextLost()) continue;
    stage?.renderers[pane.facing].draw(viewOf(pane.facing), {
      viewpoint: viewpointIn(pane),
      left: pane.left,
      bottom: height - pane.top - pane.height,
      mode,
      variant: variantOf(mode, settings.variant),
      exposure: settings.exposure,
      images: isPlaying() ? [] : referenceImages(),
      walk: mode.showsWalk && useChecks.getState().picture,
      field: pane.facing === 'perspective' ? field?.bricks : undefined,
      body: playScene.body,
      hoveredSlot: hovered === undefined ? undefined : document.slotOf(hovered),
      gridMetres: useToolSettings.getState().gridMetres,
      terrainFromFormula: settings.terrainFromFormula,
      pixelRatio: height / cssSize()[1],
    });
  }
  stage?.pacer?.drawn();
  const { stats } = viewOf(activeFacing()).result!;
  const building = panes.some(({ facing }) => viewOf(facing).busy);
  const counts = {
    meshlets: world.meshlets,
    residentBytes: residentBytes(),
    drawCalls: gl.info.render.calls,
  };
  playback().frameDrawn();
  recordField(field);
  recordFrame({ view: stats, building, ...counts }, performance.now() - started);
}
