/** Ends the typing in a field: a good value is applied, and a bad one is reported and dropped. */
type Settle = () => void;

let pending: Settle | undefined;

/** A field calls this as it is typed in, and with nothing once its text is applied or dropped. */
export function setPendingField(settle?: Settle): void {
  pending = settle;
}

export const hasPendingField = (): boolean => pending !== undefined;

/** Called before anything that reads the level or changes the selection, so that typed values count. */
export function settlePendingField(): void {
  const settle = pending;
  pending = undefined;
  settle?.();
}

/** A press acts before the focus moves, and some buttons never take the focus, so leaving the field is too late. */
export function settleOnPressElsewhere(): void {
  addEventListener(
    'pointerdown',
    ({ target }) => target !== document.activeElement && settlePendingField(),
    true,
  );
}
