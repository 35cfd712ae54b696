import { Dialog } from '@base-ui/react/dialog';
import { useRef, type ReactNode } from 'react';
import type { Question } from '../../editor/modals.ts';
import { ModalFrame } from './modal-frame.tsx';

export function QuestionDialog({
  question,
  close,
}: {
  question: Question;
  close(choice?: string): void;
}): ReactNode {
  const primary = useRef<HTMLButtonElement>(null);
  const last = question.choices.at(-1);
  return (
    <ModalFrame alert title={question.title} initialFocus={primary} dismiss={close}>
      <Dialog.Description className="modal-message">{question.message}</Dialog.Description>
      <footer>
        {question.choices.map((choice) => (
          <button
            key={choice}
            type="button"
            ref={choice === last ? primary : undefined}
            autoFocus={choice === last}
            className={`button filled ${choice === last ? 'primary' : ''}`}
            onClick={() => close(choice)}
          >
            {choice}
          </button>
        ))}
      </footer>
    </ModalFrame>
  );
}
