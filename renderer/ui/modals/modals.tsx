import type { ReactNode } from 'react';
import { useModals } from '../../editor/modals.ts';
import { ArrayDialog } from './array-dialog.tsx';
import { BookmarksDialog } from './bookmarks-dialog.tsx';
import { CommandPalette } from './command-palette.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { FilePicker } from './file-picker.tsx';
import { KeySheet } from './key-sheet.tsx';
import { QuestionDialog } from './question-dialog.tsx';

export function Modals(): ReactNode {
  const shown = useModals(({ stack }) => stack.at(-1));
  if (!shown) return null;
  const { serial, modal, close } = shown;
  switch (modal.kind) {
    case 'question':
      return <QuestionDialog key={serial} question={modal} close={close} />;
    case 'file':
    case 'asset':
      return <FilePicker key={serial} request={modal} close={close} />;
    case 'export':
      return <ExportDialog key={serial} request={modal} close={close} />;
    case 'array':
      return <ArrayDialog key={serial} request={modal} close={close} />;
    case 'bookmarks':
      return <BookmarksDialog key={serial} close={close} />;
    case 'palette':
      return <CommandPalette key={serial} close={close} />;
    case 'keys':
      return <KeySheet key={serial} close={close} />;
  }
}
