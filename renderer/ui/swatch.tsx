import type { ReactNode } from 'react';

export function Swatch({ color }: { color: string }): ReactNode {
  return <span className="swatch" style={{ backgroundColor: color }} />;
}
