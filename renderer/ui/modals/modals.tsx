import type { ReactNode } from 'react';
import { useModals, type ShownModal } from '../../editor/modals.ts';
import { notify } from '../../editor/notices.ts';
import { Boundary } from '../boundary.tsx';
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
  const giveUp = (message: string): void => {
    shown.close();
    notify(message, 'error');
  };
  return (
    <Boundary key={shown.serial} name="dialog" onFailure={giveUp}>
      <ModalOfKind {...shown} />
    </Boundary>
  );
}

function ModalOfKind({ modal, close }: ShownModal): ReactNode {
  switch (modal.kind) {
    case 'question':
      return <QuestionDialog question={modal} close={close} />;
    case 'file':
    case 'asset':
      return <FilePicker request={modal} close={close} />;
    case 'export':
      return <ExportDialog request={modal} close={close} />;
    case 'array':
      return <ArrayDialog request={modal} close={close} />;
    case 'bookmarks':
      return <BookmarksDialog close={close} />;
    case 'palette':
      return <CommandPalette close={close} />;
    case 'keys':
      return <KeySheet close={close} />;
  }
}
