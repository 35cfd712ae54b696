import { Dialog } from '@base-ui/react/dialog';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { isModalShown } from '../../editor/modals.ts';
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
  useFocusReturn();
  return (
    <Dialog.Root open disablePointerDismissal={alert} onOpenChange={() => dismiss()}>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup
          className={`modal ${className}`}
          role={alert ? 'alertdialog' : 'dialog'}
          initialFocus={initialFocus}
          finalFocus={false}
        >
          <Dialog.Title>{title}</Dialog.Title>
          {children}
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** Base UI's own falls back on the button of the last menu that was used, however long ago. */
function useFocusReturn(): void {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(
    () => () => {
      if (!isModalShown() && document.activeElement === document.body) opener?.focus({ preventScroll: true });
    },
    [opener],
  );
}
