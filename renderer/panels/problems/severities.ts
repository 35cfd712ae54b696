import { CircleX, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { Severity } from '../../../shared/checks/check.ts';

export const SEVERITIES: Readonly<Record<Severity, { readonly noun: string; readonly Icon: LucideIcon }>> = {
  error: { noun: 'error', Icon: CircleX },
  warning: { noun: 'warning', Icon: TriangleAlert },
  info: { noun: 'note', Icon: Info },
};
