import { Dialog } from '@base-ui/react/dialog';
import type { ReactNode, RefObject } from 'react';
import './modals.css';

interface ModalFrameProps {
  readonly title: string;
  readonly className?: string;
  /** An alert must be answered: a click beside it does not close it. */
  readonly alert?: boolean;
  readonly initialFocus: RefObject<HTMLElement | null>;
  readonly children: ReactNode;
  dismiss(): void;
}

export function ModalFrame({
  title,
  className = '',
  alert,
  initialFocus,
  children,
  dismiss,
}: ModalFrameProps): ReactNode {
  return (
    <Dialog.Root open disablePointerDismissal={alert} onOpenChange={() => dismiss()}>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup
          className={`modal ${className}`}
          role={alert ? 'alertdialog' : 'dialog'}
          initialFocus={initialFocus}
        >
          <Dialog.Title>{title}</Dialog.Title>
          {children}
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
