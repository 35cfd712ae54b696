import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { clamp } from '../../shared/math/clamp.ts';

export const ROW_PIXELS = 24;
/** Browsers cap an element's height, some near 17M pixels. A longer list scrolls faster than its bar. */
const TALLEST_PIXELS = 8_000_000;

interface RowWindow {
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly contentPixels: number;
  /** The rows in view, and where in the content the first of them goes. */
  readonly first: number;
  readonly end: number;
  readonly topPixels: number;
  onScroll(): void;
  reveal(row: number): void;
  /** The row that a key leads to from this one, if it is a key that steps through a list. */
  stepTo(key: string, from: number): number | undefined;
}

/** Which rows of a list of any length to render. */
export function useRowWindow(count: number): RowWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  const [scrolled, setScrolled] = useState(0);

  useLayoutEffect(() => {
    const element = scroller.current!;
    setHeight(element.clientHeight);
    const observer = new ResizeObserver(() => setHeight(element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const contentPixels = Math.min(count * ROW_PIXELS, TALLEST_PIXELS);
  const range = Math.max(contentPixels - height, 0);
  const speed = range > 0 ? (count * ROW_PIXELS - height) / range : 1;
  const scrollTop = Math.min(scrolled, range);
  const offset = scrollTop * speed;
  const first = Math.floor(offset / ROW_PIXELS);
  const onScroll = (): void => setScrolled(scroller.current!.scrollTop);

  return {
    scroller,
    contentPixels,
    first,
    end: Math.min(Math.ceil((offset + height) / ROW_PIXELS), count),
    topPixels: Math.round(scrollTop - (offset - first * ROW_PIXELS)),
    stepTo(key, from) {
      const page = Math.max(Math.floor(height / ROW_PIXELS) - 1, 1);
      const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -count, End: count }[key];
      return by === undefined || count === 0 ? undefined : clamp(from + by, 0, count - 1);
    },
    onScroll,
    reveal(row) {
      const element = scroller.current!;
      const least = Math.ceil(((row + 1) * ROW_PIXELS - element.clientHeight) / speed);
      const most = Math.floor((row * ROW_PIXELS) / speed);
      element.scrollTop = clamp(element.scrollTop, least, most);
      onScroll();
    },
  };
}
