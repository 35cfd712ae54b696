import {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { tidy } from '../../../shared/level/edits/tidy.ts';
import type { Timeline } from '../../../shared/level/timeline/timeline.ts';
import { useTransport, type Transport } from '../../editor/transport.ts';
import { scrubTo } from './transport-bar.tsx';

const LEAST_MARK_PIXELS = 44;

/** The time under the pointer, on an element that stands for `span` seconds. */
export function secondsAt(element: Element, clientX: number, span: number): number {
  const { left, width } = element.getBoundingClientRect();
  return (span * (clientX - left)) / width;
}

export const percent = (seconds: number, span: number): string => `${(100 * seconds) / span}%`;

function marksOf(span: number, pixels: number): number[] {
  const least = (span * LEAST_MARK_PIXELS) / Math.max(pixels, LEAST_MARK_PIXELS);
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * [1, 2, 5, 10].find((factor) => factor * decade >= least)!;
  return Array.from({ length: Math.floor(tidy(span / step)) + 1 }, (_, at) => tidy(at * step));
}

export function Ruler({ timeline, span }: { timeline: Timeline; span: number }): ReactNode {
  const { duration, fps } = timeline;
  const ruler = useRef<HTMLDivElement>(null);
  const playhead = useRef<HTMLDivElement>(null);
  const [pixels, setPixels] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setPixels(contentRect.width));
    observer.observe(ruler.current!);
    return () => observer.disconnect();
  }, []);

  // A tick moves one element, and renders nothing.
  useLayoutEffect(() => {
    const show = ({ seconds, atRest }: Transport): void => {
      playhead.current!.style.translate = percent(seconds, span);
      playhead.current!.toggleAttribute('data-resting', atRest);
      ruler.current!.ariaValueNow = String(tidy(seconds));
    };
    show(useTransport.getState());
    return useTransport.subscribe(show);
  }, [span]);

  function scrub({ currentTarget, clientX, pointerId }: PointerEvent): void {
    if (currentTarget.hasPointerCapture(pointerId)) scrubTo(secondsAt(currentTarget, clientX, span));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = event.shiftKey ? 1 : 1 / fps;
    const steps = {
      ArrowLeft: -step,
      ArrowDown: -step,
      ArrowRight: step,
      ArrowUp: step,
      PageDown: -1,
      PageUp: 1,
    };
    const by = { ...steps, Home: -duration, End: duration + 1 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    scrubTo(useTransport.getState().seconds + by);
  }

  return (
    <div className="time-scale">
      <div
        ref={ruler}
        className="ruler"
        role="slider"
        aria-label="Time ruler"
        aria-valuemin={0}
        aria-valuemax={duration}
        aria-valuenow={0}
        tabIndex={0}
        onPointerDown={(event) => {
          if (event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
          scrub(event);
        }}
        onPointerMove={scrub}
        onKeyDown={onKeyDown}
      >
        {marksOf(span, pixels).map((seconds) => (
          <span key={seconds} style={{ left: percent(seconds, span) }}>
            {seconds}
          </span>
        ))}
      </div>
      {span > duration && <div className="past-end" style={{ left: percent(duration, span) }} />}
      <div ref={playhead} className="playhead" />
    </div>
  );
}
