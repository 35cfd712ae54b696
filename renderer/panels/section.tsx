import type { ReactNode } from 'react';

interface SectionProps {
  readonly title: string;
  /** Set faintly at the end of the heading's line. */
  readonly note?: string;
  /** A button at the very end of that line. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, note, action, children }: SectionProps): ReactNode {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {note && <span className="faint clipped">{note}</span>}
        {action}
      </header>
      {children}
    </section>
  );
}
