import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';

interface ColorWellProps {
  readonly label: string;
  readonly color: string;
  apply(color: string): void;
}

export function ColorWell({ label, color, apply }: ColorWellProps): ReactNode {
  const well = useRef<HTMLInputElement>(null);
  const choose = useEffectEvent(apply);
  useEffect(() => {
    const input = well.current!;
    input.value = color;
    // React's onChange comes with every move in the picker, and each would be an undo step.
    const chosen = (): void => choose(input.value);
    input.addEventListener('change', chosen);
    return () => input.removeEventListener('change', chosen);
  }, [color]);
  return <input ref={well} type="color" className="color-well" aria-label={label} />;
}
