import { useViewSettings } from '../editor/view-settings.ts';

type Size = readonly [width: number, height: number];

/** Beyond this, more pixels cost much and show little. */
const HIGHEST_PIXEL_RATIO = 2;

let measured: Size = [1, 1];

export const cssSize = (): Size => measured;

export function bufferSize(): Size {
  const ratio = Math.min(devicePixelRatio, HIGHEST_PIXEL_RATIO);
  return (
    useViewSettings.getState().size ?? [Math.round(measured[0] * ratio), Math.round(measured[1] * ratio)]
  );
}

/**
 * Follows the size of the element that the canvas fills. A drawing buffer of fixed size keeps its
 * shape, so the element is fitted to it, and at once: a script may ask where a point is straight after.
 */
export function watchCanvasSize(element: HTMLElement, onChange: () => void): () => void {
  const measure = (): void => {
    const { width, height } = element.getBoundingClientRect();
    measured = [Math.max(width, 1), Math.max(height, 1)];
    onChange();
  };
  const fit = (): void => {
    const { size } = useViewSettings.getState();
    element.style.width = size ? `min(100cqw, 100cqh * ${size[0] / size[1]})` : '100%';
    element.style.height = size ? `min(100cqh, 100cqw * ${size[1] / size[0]})` : '100%';
    measure();
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  const unsubscribe = useViewSettings.subscribe((now, before) => now.size !== before.size && fit());
  fit();
  return () => {
    observer.disconnect();
    unsubscribe();
  };
}
