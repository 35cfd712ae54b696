import { FileOutput } from 'lucide-react';
import { exportAgain, exportWithDialog } from '../editor/exporting.ts';
import type { Command, MenuPlace } from './command.ts';

const place: MenuPlace = { menu: 'File', section: 'save' };

export const EXPORT_COMMANDS: readonly Command[] = [
  { id: 'file.export', title: 'Export…', icon: FileOutput, keys: ['$mod+E'], place, run: exportWithDialog },
  { id: 'file.exportAgain', title: 'Export Again', keys: ['$mod+Shift+E'], place, run: exportAgain },
];
