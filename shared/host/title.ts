import type { DocumentState } from './host.ts';

export function windowTitle({ name, dirty }: DocumentState): string {
  return `${name}${dirty ? ' ●' : ''} – Formwork`;
}
