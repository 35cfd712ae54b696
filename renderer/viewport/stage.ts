import type { RootState } from '@react-three/fiber';
import type { Ray } from '../../shared/math/ray.ts';
import { viewpointOf, type Viewpoint } from '../../shared/view/camera.ts';
import { reportClusterAlong, type ClusterReport } from '../../shared/view/cluster-report.ts';
import { UNCULLED } from '../../shared/view/view-options.ts';
import type { ViewResult, ViewStats } from '../../shared/view/world-view.ts';
import { variantOf, viewModeOf } from '../draw/view-modes/view-modes.ts';
import { WorldRenderer } from '../draw/world-renderer.ts';
import { camera, onCameraChange } from '../editor/camera.ts';
import { recordFrame } from '../editor/frame-stats.ts';
import { useHover } from '../editor/hover.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { useViewSettings } from '../editor/view-settings.ts';
import { bufferSize, cssSize } from './canvas-size.ts';

interface Stage {
  readonly fiber: () => RootState;
  readonly renderer: WorldRenderer;
}

let stage: Stage | undefined;
const ready = Promise.withResolvers<void>();

/** Resolves once the canvas exists and can draw. */
export const stageReady = ready.promise;

/** Draws on demand until the returned function is called. An idle editor draws nothing. */
export function mountStage(fiber: () => RootState): () => void {
  const { gl } = fiber();
  const renderer = new WorldRenderer(gl);
  gl.autoClear = false;
  gl.info.autoReset = false;
  // `drawFrame` alone sizes the buffer. Fiber would do so too, at any moment, and wipe a finished picture.
  gl.setSize = (): void => undefined;
  stage = { fiber, renderer };

  let leaveWorld = openLevel().world.subscribe(requestFrame);
  const startAfresh = (): void => {
    leaveWorld();
    leaveWorld = openLevel().world.subscribe(requestFrame);
    renderer.release();
    requestFrame();
  };
  gl.domElement.addEventListener('webglcontextrestored', startAfresh);
  const subscriptions = [
    useLevel.subscribe((now, before) => now.level !== before.level && startAfresh()),
    useHover.subscribe((now, before) => now.id !== before.id && requestFrame()),
    useToolSettings.subscribe((now, before) => now.gridMetres !== before.gridMetres && requestFrame()),
    useViewSettings.subscribe(requestFrame),
    onCameraChange(requestFrame),
  ];
  ready.resolve();
  return () => {
    for (const unsubscribe of [leaveWorld, ...subscriptions]) unsubscribe();
    gl.domElement.removeEventListener('webglcontextrestored', startAfresh);
    renderer.dispose();
    stage = undefined;
  };
}

export function requestFrame(): void {
  stage?.fiber().invalidate();
}

/** Runs the view pass and draws before it returns. A frame that was asked for is then not drawn again. */
export function drawNow(): void {
  stage?.fiber().advance(performance.now());
}

/** Resolves once background work for the current view has finished and been drawn. */
export async function idle(): Promise<void> {
  for (updateView(); openLevel().view.busy; updateView()) await openLevel().view.settled();
  drawNow();
}

/** The camera, in CSS pixels of the canvas. */
export const viewportPoint = (): Viewpoint => viewpointOf(camera(), ...cssSize());

export const currentViewStats = (): ViewStats => updateView().stats;

/** In the views that draw each cluster apart: the one that a ray meets first. */
export function clusterUnder(ray: Ray): ClusterReport | undefined {
  if (!viewModeOf(useViewSettings.getState().mode).itemPerCluster) return undefined;
  updateView();
  return reportClusterAlong(openLevel().view, ray);
}

/** Fiber's frame callback. */
export function drawFrame({ gl }: RootState): void {
  const started = performance.now();
  const [width, height] = bufferSize();
  if (gl.domElement.width !== width || gl.domElement.height !== height)
    gl.setDrawingBufferSize(width, height, 1);
  const { view, world, document } = openLevel();
  const settings = useViewSettings.getState();
  const mode = viewModeOf(settings.mode);
  const hovered = useHover.getState().id;
  const { stats } = updateView();

  gl.info.reset();
  stage?.renderer.draw(view, {
    viewpoint: viewpointOf(camera(), width, height),
    mode,
    variant: variantOf(mode, settings.variant),
    hoveredSlot: hovered === undefined ? undefined : document.slotOf(hovered),
    gridMetres: useToolSettings.getState().gridMetres,
    pixelRatio: height / cssSize()[1],
  });
  const counts = { meshlets: world.meshlets, residentBytes: view.bytes, drawCalls: gl.info.render.calls };
  recordFrame({ view: stats, building: view.busy, ...counts }, performance.now() - started);
}

function updateView(): ViewResult {
  const {
    mode: modeId,
    detail,
    culling,
    occlusion,
    leavesOnly,
    veils,
    forcedLevel,
    frozen,
  } = useViewSettings.getState();
  const mode = viewModeOf(modeId);
  return openLevel().view.update(viewpointOf(frozen ?? camera(), ...bufferSize()), {
    detail,
    occlusion,
    leavesOnly,
    veils,
    keepCulled: frozen !== undefined && mode.showsCulled === true,
    seeThrough: false,
    itemPerCluster: mode.itemPerCluster === true,
    forcedLevel: mode.forcesLevel ? forcedLevel : undefined,
    ...(culling ? {} : UNCULLED),
  });
}
