import { usePointedPane } from '../../editor/panes.ts';
import { isPlaying } from '../../editor/play-state.ts';
import type { Pixel } from '../../tools/marks.ts';
import type { Modifiers } from '../../tools/tool.ts';
import { activeAmong, cssPanes, paneAt } from '../pane-views.ts';
import type { Button, Dispatcher } from './dispatcher.ts';
import { LookLock } from './look-lock.ts';
import { ScrollReader } from './wheel.ts';

/** By the `button` of an event, with its bit in `buttons`. */
const BUTTONS: readonly { name: Button; bit: number }[] = [
  { name: 'left', bit: 1 },
  { name: 'middle', bit: 4 },
  { name: 'right', bit: 2 },
];

const modifiersOf = (event: MouseEvent | KeyboardEvent): Modifiers => ({
  alt: event.altKey,
  shift: event.shiftKey,
  control: event.ctrlKey || event.metaKey,
});

/** Feeds the dispatcher from the DOM, and calls `onInput` after each event, until the signal aborts. */
export function listen(
  canvas: HTMLElement,
  dispatcher: Dispatcher,
  onInput: () => void,
  signal: AbortSignal,
): void {
  const scrolls = new ScrollReader();
  /** Keys that a gesture took. They go on repeating after it ends, and must not then run commands. */
  const taken = new Set<string>();
  let held: { pointerId: number; bit: number } | undefined;
  let controlIsDown = false;
  /** In CSS pixels of the canvas. A locked pointer goes on past its edges. */
  let pixel: Pixel = { x: 0, y: 0 };
  const lock = new LookLock(
    canvas,
    () => {
      interrupt();
      settle();
    },
    signal,
  );

  function settle(): void {
    lock.want(dispatcher.isLooking);
    onInput();
  }

  function on<Type extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    const listener = (event: Event): void => {
      if (isPlaying()) return;
      handle(event as HTMLElementEventMap[Type]);
      settle();
    };
    // Keys are captured, to come before the commands. A captured blur would be every element's.
    target.addEventListener(type, listener, { signal, passive: false, capture: type.startsWith('key') });
  }

  function follow(event: MouseEvent, modifiers = modifiersOf(event)): void {
    const { left, top } = canvas.getBoundingClientRect();
    controlIsDown = modifiers.control;
    if (!lock.isHeld) pixel = { x: event.clientX - left, y: event.clientY - top };
    else if (event.type === 'pointermove')
      pixel = { x: pixel.x + event.movementX, y: pixel.y + event.movementY };
    // A drag stays with the pane that it began in.
    if (!held) usePointedPane.setState(paneAt(pixel).facing);
    const pane = activeAmong(cssPanes());
    dispatcher.move({ x: pixel.x - pane.left, y: pixel.y - pane.top }, modifiers);
  }

  function interrupt(): void {
    held = undefined;
    dispatcher.interrupt();
  }

  function release(event: PointerEvent): void {
    follow(event);
    held = undefined;
    dispatcher.release();
    if (!lock.isHeld) follow(event);
  }

  on(canvas, 'pointerdown', (event) => {
    const button = BUTTONS[event.button];
    if (!button || !event.isPrimary) return;
    // This commits a number that is being typed in a panel, before the press looks at the level.
    canvas.focus({ preventScroll: true });
    if (!lock.isHeld) canvas.setPointerCapture(event.pointerId);
    follow(event);
    held = { pointerId: event.pointerId, bit: button.bit };
    dispatcher.press(button.name);
  });
  on(canvas, 'pointermove', (event) => {
    if (held && held.pointerId !== event.pointerId) return;
    if (!held || event.buttons & held.bit) follow(event);
    // With another button still down, a release arrives as a move.
    else if (BUTTONS[event.button]?.bit === held.bit) release(event);
    else interrupt();
  });
  on(canvas, 'pointerup', (event) => held?.pointerId === event.pointerId && release(event));
  on(canvas, 'pointercancel', (event) => held?.pointerId === event.pointerId && interrupt());
  // A lock takes the capture's place.
  on(
    canvas,
    'lostpointercapture',
    (event) => held?.pointerId === event.pointerId && !lock.isWanted && interrupt(),
  );
  on(canvas, 'dblclick', () => dispatcher.doubleClick());
  on(canvas, 'pointerleave', () => dispatcher.leave());
  on(canvas, 'contextmenu', (event) => event.preventDefault());
  on(canvas, 'mousedown', (event) => event.preventDefault());
  on(canvas, 'wheel', (event) => {
    event.preventDefault();
    const scroll = scrolls.read(event, controlIsDown);
    follow(event, { ...modifiersOf(event), control: controlIsDown });
    dispatcher.scroll(scroll);
  });

  function followKeys(event: KeyboardEvent): void {
    const modifiers = modifiersOf(event);
    controlIsDown = modifiers.control;
    dispatcher.modify(modifiers);
    // Alt by itself would hand the keyboard to the window's menu bar.
    if (event.key === 'Alt' && canvas.matches(':hover')) event.preventDefault();
  }

  on(window, 'keydown', (event) => {
    followKeys(event);
    if (!event.repeat) taken.delete(event.code);
    if (!dispatcher.keyDown(event) && !taken.has(event.code)) return;
    taken.add(event.code);
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  on(window, 'keyup', (event) => {
    followKeys(event);
    dispatcher.keyUp(event);
  });
  on(window, 'blur', () => {
    interrupt();
    controlIsDown = false;
    dispatcher.modify({ alt: false, shift: false, control: false });
  });
}
