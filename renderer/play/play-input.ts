import { clamp } from '../../shared/math/clamp.ts';
import { add, ZERO } from '../../shared/math/vector.ts';
import type { Intent } from '../../shared/play/player.ts';
import { FLIGHT_ACTIONS, keysOf, MOVING_ACTIONS } from '../editor/key-bindings.ts';
import { isModalShown, useModals } from '../editor/modals.ts';
import { LookLock } from '../viewport/input/look-lock.ts';

const LOOK_DEGREES_PER_PIXEL = 0.15;
const TURN_DEGREES_PER_SECOND = 120;
const STEEPEST_DEGREES = 89;

export interface PlayListener {
  /** The intent is about to change, at this time on the clock of `performance.now`. */
  catchUp(ms: number): void;
  /** The key of one of the player's actions has gone down. */
  press(action: string): void;
  stop(): void;
}

/** Takes the keyboard and the mouse until the signal aborts. Without pointer lock, a drag looks around. */
export class PlayInput {
  yaw = 0;
  pitch = 0;
  /** Actions, by the code of the key that holds them. */
  readonly #held = new Map<string, string>();
  #runs = false;

  constructor(canvas: HTMLElement, listener: PlayListener, signal: AbortSignal) {
    // The browser keeps the Escape that ends a lock to itself. A switch of windows ends one too, and is no stop.
    const lock = new LookLock(canvas, () => document.hasFocus() && listener.stop(), signal);
    const take = (): void => {
      canvas.focus({ preventScroll: true });
      if (lock.isHeld && lock.isWanted) return;
      lock.want(false);
      lock.want(true);
    };
    const letGo = (): void => {
      listener.catchUp(performance.now());
      this.#held.clear();
      this.#runs = false;
      lock.want(false);
    };
    const options = { signal, capture: true };
    addEventListener('keydown', (event) => this.#keyDown(event, listener), options);
    addEventListener('keyup', (event) => this.#keyUp(event, listener), options);
    addEventListener('blur', letGo, { signal });
    canvas.addEventListener('pointerdown', take, options);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.addEventListener('wheel', (event) => event.preventDefault(), { signal, passive: false });
    const look = ({ buttons, movementX, movementY }: PointerEvent): void => {
      if (lock.isHeld || buttons !== 0)
        this.#turn(-movementX * LOOK_DEGREES_PER_PIXEL, -movementY * LOOK_DEGREES_PER_PIXEL);
    };
    canvas.addEventListener('pointermove', look, options);
    signal.addEventListener(
      'abort',
      useModals.subscribe(({ stack }) => stack.length > 0 && letGo()),
    );
    take();
  }

  /** The intent for the coming seconds, in which the arrow keys turn the look. */
  intentFor(seconds: number): Intent {
    const actions = new Set(this.#held.values());
    const turning = (more: string, less: string): number =>
      (Number(actions.has(more)) - Number(actions.has(less))) * TURN_DEGREES_PER_SECOND * seconds;
    this.#turn(turning('player.turnLeft', 'player.turnRight'), turning('player.lookUp', 'player.lookDown'));
    return {
      way: FLIGHT_ACTIONS.reduce((sum, { id, way }) => (actions.has(id) ? add(sum, way) : sum), ZERO),
      yaw: this.yaw,
      pitch: this.pitch,
      run: this.#runs,
      crouch: actions.has('player.crouch'),
      jump: actions.has('player.jump'),
    };
  }

  #turn(left: number, up: number): void {
    this.yaw += left;
    this.pitch = clamp(this.pitch + up, -STEEPEST_DEGREES, STEEPEST_DEGREES);
  }

  #keyDown(event: KeyboardEvent, listener: PlayListener): void {
    const inControl = event.target instanceof Element && event.target.closest(':read-write, [role=menu]');
    if (inControl || isModalShown()) return;
    listener.catchUp(event.timeStamp);
    this.#runs = event.shiftKey;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = MOVING_ACTIONS.find(({ id }) => keysOf(id).includes(event.code));
    if (!action && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!action) return listener.stop();
    this.#held.set(event.code, action.id);
    if (!event.repeat) listener.press(action.id);
  }

  #keyUp(event: KeyboardEvent, listener: PlayListener): void {
    listener.catchUp(event.timeStamp);
    this.#runs = event.shiftKey;
    // Space must not press a button that has the focus.
    if (this.#held.delete(event.code)) event.preventDefault();
  }
}
