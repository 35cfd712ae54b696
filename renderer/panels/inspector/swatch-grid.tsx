import { memo, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Material } from '../../../shared/level/materials.ts';
import { attempt } from '../../editor/failure.ts';
import { keepFocus } from '../../ui/keep-focus.ts';

interface SwatchGridProps {
  readonly materials: readonly Material[];
  readonly current: string | undefined;
  onChoose(id: string): void;
}

/** One stop for Tab however many there are; the arrow keys go among them. */
export const SwatchGrid = memo(function SwatchGrid({
  materials,
  current,
  onChoose,
}: SwatchGridProps): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  const stop = Math.max(
    materials.findIndex(({ id }) => id === current),
    0,
  );
  useEffect(() => {
    // Only the grid scrolls: `scrollIntoView` would move the whole panel too.
    const { children, clientHeight, scrollTop } = grid.current!;
    const swatch = children.item(stop) as HTMLElement | null;
    if (
      !swatch ||
      (swatch.offsetTop >= scrollTop && swatch.offsetTop + swatch.offsetHeight <= scrollTop + clientHeight)
    )
      return;
    grid.current!.scrollTop = swatch.offsetTop - clientHeight / 2;
  }, [stop]);
  return (
    <div ref={grid} className="swatches" role="group" aria-label="Materials" onKeyDown={moveFocus}>
      {materials.map(({ id, name, color }, at) => (
        <button
          key={id}
          type="button"
          style={{ backgroundColor: color }}
          title={name || id}
          aria-label={name || id}
          aria-pressed={id === current}
          tabIndex={at === stop ? 0 : -1}
          onMouseDown={keepFocus}
          onClick={() => void attempt(() => onChoose(id))}
        />
      ))}
    </div>
  );
});

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const swatches = [...event.currentTarget.children] as HTMLElement[];
  swatches[swatches.indexOf(event.target as HTMLElement) + step]?.focus();
}
