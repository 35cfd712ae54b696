import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { MOST_IN_ARRAY } from '../../../shared/level/edits/array.ts';
import type { ArrayRequest } from '../../editor/modals.ts';
import { FieldRow } from '../../panels/inspector/field-row.tsx';
import { ModalFrame } from './modal-frame.tsx';

const AXIS_NAMES = ['X', 'Y', 'Z'];

export function ArrayDialog({
  request,
  close,
}: {
  request: ArrayRequest;
  close(answer?: string): void;
}): ReactNode {
  const [{ texts, problem }, setState] = useState({ texts: request.first, problem: request.problem });
  const count = useRef<HTMLInputElement>(null);

  function set(name: string, text: string): void {
    const next = { ...texts, [name]: text };
    setState({ texts: next, problem: request.preview(next) });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!problem) close('create');
  }

  const field = (name: string, axis?: string): ReactNode => (
    <label key={name} className="input">
      {axis && <span className="axis" data-axis={axis} />}
      <input
        ref={name === 'Count' ? count : undefined}
        autoFocus={name === 'Count'}
        aria-label={name}
        value={texts[name]}
        spellCheck={false}
        autoComplete="off"
        onChange={(event) => set(name, event.target.value)}
        onFocus={(event) => event.target.select()}
      />
    </label>
  );
  const triple = (name: string): ReactNode => (
    <FieldRow label={name} unit="m">
      {AXIS_NAMES.map((axis) => field(`${name} ${axis}`, axis))}
    </FieldRow>
  );

  const isLinear = request.layout === 'linear';
  return (
    <ModalFrame
      title={isLinear ? 'Linear array' : 'Radial array'}
      className="array-dialog"
      initialFocus={count}
      dismiss={close}
    >
      <form onSubmit={submit}>
        <FieldRow label="Count">
          {field('Count')}
          <span className="faint">2 to {MOST_IN_ARRAY.toLocaleString('en')}</span>
        </FieldRow>
        {isLinear ? (
          triple('Offset')
        ) : (
          <>
            <FieldRow label="Sweep" unit="°">
              {field('Sweep')}
            </FieldRow>
            <FieldRow label="Axis">
              {AXIS_NAMES.map((axis) => (
                <label key={axis} className="check">
                  <input
                    type="radio"
                    name="axis"
                    aria-label={`About ${axis}`}
                    checked={texts.Axis === axis}
                    onChange={() => set('Axis', axis)}
                  />
                  {axis}
                </label>
              ))}
            </FieldRow>
            {triple('Centre')}
            <FieldRow label="Rise" unit="m">
              {field('Rise')}
            </FieldRow>
          </>
        )}
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <footer>
          <button type="button" className="button filled" onClick={() => close()}>
            Cancel
          </button>
          <button type="submit" className="button filled primary" disabled={problem !== undefined}>
            Create
          </button>
        </footer>
      </form>
    </ModalFrame>
  );
}
