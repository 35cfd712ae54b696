import { onCameraChange } from '../editor/camera.ts';
import { useHover } from '../editor/hover.ts';
import { useModelNews } from '../editor/model-status.ts';
import { useLevel } from '../editor/open-level.ts';
import { isPlaying, usePlay } from '../editor/play-state.ts';
import { usePreferences } from '../editor/preferences.ts';
import { useScope } from '../editor/scope-state.ts';
import { activeFacing } from '../editor/panes.ts';
import { useSelection } from '../editor/selection.ts';
import { useHint, useToolSettings } from '../editor/tool-settings.ts';
import { useTransport } from '../editor/transport.ts';
import { useViewSettings } from '../editor/view-settings.ts';
import { playFeedback } from '../play/play-marks.ts';
import { usePlacing } from '../tools/choose-tool.ts';
import { useClip } from '../tools/clip/clip-state.ts';
import { Dispatcher } from './input/dispatcher.ts';
import { listen } from './input/listen.ts';
import { paintPanes } from './overlay/paint.ts';
import { cssPanes, viewpointIn } from './pane-views.ts';
import { clusterUnder, viewportPoint } from './stage.ts';

/** After a stall, a flight goes on from where it was seen last and does not leap. */
const LONGEST_STEP_SECONDS = 0.25;

/** Gives the canvas its mouse and keys, and shows the tools on `overlay`, until the returned function is called. */
export function mountControls(canvas: HTMLElement, overlay: SVGElement): () => void {
  const dispatcher = new Dispatcher(viewportPoint);
  const closing = new AbortController();
  let frame: number | undefined;
  let flownMs: number | undefined;

  function show(): void {
    frame = undefined;
    const { hint, cursor, marks, outlined, ray } = isPlaying()
      ? playFeedback(viewportPoint())
      : dispatcher.feedback();
    paintPanes(overlay, cssPanes(), (pane) =>
      pane.facing === activeFacing() ? marks : dispatcher.marksIn(viewpointIn(pane)),
    );
    canvas.style.cursor = cursor;
    if (useHint.getState().hint !== hint) useHint.setState({ hint });
    const hover = { id: outlined, cluster: ray && clusterUnder(ray) };
    if (JSON.stringify(hover) !== JSON.stringify(useHover.getState())) useHover.setState(hover);
    // Between frames, so that the world and the overlay are always drawn from one camera.
    if (dispatcher.isFlying) setTimeout(fly);
  }

  function fly(): void {
    const now = performance.now();
    dispatcher.advance(Math.min((now - (flownMs ?? now)) / 1000, LONGEST_STEP_SECONDS));
    flownMs = now;
    refresh();
  }

  function refresh(): void {
    flownMs = dispatcher.isFlying ? (flownMs ?? performance.now()) : undefined;
    frame ??= requestAnimationFrame(show);
  }

  listen(canvas, dispatcher, refresh, closing.signal);
  const resizes = new ResizeObserver(refresh);
  resizes.observe(overlay);
  const subscriptions = [
    onCameraChange(refresh),
    useClip.subscribe(refresh),
    usePlay.subscribe((now, before) => {
      if (now.isPlaying && !before.isPlaying) dispatcher.interrupt();
      refresh();
    }),
    useLevel.subscribe((now, before) => now.level !== before.level && dispatcher.interrupt()),
    useViewSettings.subscribe((now, before) => {
      if (now.layout === before.layout) return;
      // The pointer's place was in a pane that has moved or gone.
      dispatcher.interrupt();
      dispatcher.leave();
    }),
    ...[
      useLevel,
      useSelection,
      useScope,
      useToolSettings,
      useViewSettings,
      usePlacing,
      useModelNews,
      useTransport,
      usePreferences,
    ].map((store) => store.subscribe(refresh)),
  ];
  return () => {
    dispatcher.interrupt();
    closing.abort();
    resizes.disconnect();
    for (const unsubscribe of subscriptions) unsubscribe();
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
