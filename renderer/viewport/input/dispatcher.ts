import { clamp } from '../../../shared/math/clamp.ts';
import { rayThrough, type Viewpoint } from '../../../shared/view/camera.ts';
import { camera, setCamera } from '../../editor/camera.ts';
import { flightWayOf } from '../../editor/key-bindings.ts';
import { openLevel } from '../../editor/open-level.ts';
import { selection } from '../../editor/selection.ts';
import { usePlacing } from '../../tools/choose-tool.ts';
import { pixelsBetween, type Mark, type Pixel } from '../../tools/marks.ts';
import { hitFor } from '../../tools/pick-in-view.ts';
import { reachBehind } from '../../tools/select-gesture.ts';
import type { Gesture, Modifiers, Offer, Pointer } from '../../tools/tool.ts';
import { Flight } from '../camera/fly.ts';
import { zoomed } from '../camera/moves.ts';
import { focusOf, orbit, pan, pullGesture } from '../camera/orbit.ts';
import { panPlan, panPlanGesture, zoomPlan } from '../camera/plan-moves.ts';
import { gestureFeedback, hoverFeedback, marksBeside, offerAt, type Feedback } from './feedback.ts';
import { typedAfter, type Key } from './typing.ts';
import type { Scroll } from './wheel.ts';

export type Button = 'left' | 'middle' | 'right';

/** A press that moves less than this is a click. */
const CLICK_PIXELS = 4;
/** How far a scroll goes to make things 2.7 times as near, or a flight as fast. */
const SCROLL_PIXELS = 600;
const PINCH_PIXELS = 100;
const REACH_PIXELS = 40;

/** A left press that has not yet become a click or a drag. */
interface Press {
  readonly pointer: Pointer;
  readonly offer: Offer;
  /** Whether the level and the selection are still those that the offer was made for. */
  stands(): boolean;
}

/** Turns presses, motion and keys into gestures, one at a time, and sees to it that each one ends. */
export class Dispatcher {
  readonly #view: () => Viewpoint;
  #pixel: Pixel | undefined;
  #modifiers: Modifiers = { alt: false, shift: false, control: false };
  #press: Press | undefined;
  #gesture: Gesture | undefined;
  #typed = '';
  #reachPixels = 0;

  constructor(view: () => Viewpoint) {
    this.#view = view;
  }

  /** Whether `advance` has anything to do. */
  get isFlying(): boolean {
    return (this.#flight?.held.size ?? 0) > 0;
  }

  /** Whether the mouse is turning the camera, and so has no use for a place on the screen. */
  get isLooking(): boolean {
    return this.#flight !== undefined;
  }

  get #flight(): Flight | undefined {
    return this.#gesture instanceof Flight ? this.#gesture : undefined;
  }

  move(pixel: Pixel, modifiers: Modifiers): void {
    this.#pixel = pixel;
    const press = this.#press;
    if (press && pixelsBetween(pixel, press.pointer) >= CLICK_PIXELS) {
      this.#press = undefined;
      if (press.stands()) this.#gesture = press.offer.drag?.(press.pointer);
    }
    this.modify(modifiers);
  }

  modify(modifiers: Modifiers): void {
    this.#modifiers = modifiers;
    // The release of a key can be lost to a menu or a shortcut while these are down.
    if (modifiers.alt || modifiers.control) this.#flight?.held.clear();
    this.#update();
  }

  leave(): void {
    if (!this.#gesture && !this.#press) this.#pixel = undefined;
  }

  /** Where the pointer last moved to. The modifiers that are down now choose the gesture. */
  press(button: Button): void {
    this.interrupt();
    const pointer = this.#pointer();
    if (!pointer) return;
    if (pointer.view.orthographic && (button !== 'left' || pointer.alt))
      this.#gesture = panPlanGesture(pointer);
    else if (button === 'right' && !pointer.shift) this.#gesture = new Flight(pointer);
    else if (button !== 'left') this.#gesture = pullGesture(pointer, pan);
    else if (pointer.alt) this.#gesture = pullGesture(pointer, orbit);
    else {
      const [{ document }, ids] = [openLevel(), selection()];
      const { revision } = document;
      const stands = (): boolean =>
        openLevel().document === document && document.revision === revision && selection() === ids;
      this.#press = { pointer, offer: offerAt(pointer), stands };
    }
  }

  release(): void {
    const press = this.#press;
    this.#end()?.commit();
    if (press?.stands()) press.offer.click?.();
  }

  /** Follows the second of two clicks. */
  doubleClick(): void {
    const pointer = this.#pointer();
    if (pointer) offerAt(pointer).doubleClick?.();
  }

  /** The pointer or the focus is lost. A flight stops where it is, and any other drag is taken back. */
  interrupt(): void {
    const keeps = this.#flight !== undefined;
    this.#end()?.[keeps ? 'commit' : 'cancel']();
  }

  /** Returns whether the key is used up, and so must not run a command. */
  keyDown({ key, code }: Key): boolean {
    this.#update();
    const { alt, control } = this.#modifiers;
    if (key === 'Escape') {
      const isBusy = this.#gesture !== undefined || this.#press !== undefined;
      if (!isBusy) usePlacing.setState(false);
      this.#end()?.cancel();
      return isBusy;
    }
    if (this.#flight) {
      const flies = flightWayOf(code) !== undefined && !control;
      if (flies && !alt) this.#flight.held.add(code);
      return flies;
    }
    if (!this.#gesture || !openLevel().history.open) return false;
    if (key === 'Enter') {
      this.release();
      return true;
    }
    // A shortcut such as Save must not find the level in the middle of a drag. But once a number has been
    // begun, Ctrl is only still down from the press, and the x of 2 x 0 x 1 is no Cut.
    if (control && this.#typed === '' && /^\p{L}$/u.test(key)) {
      this.interrupt();
      return false;
    }
    const typed = typedAfter(this.#typed, { key, code });
    if (typed === undefined) return false;
    this.#typed = typed;
    this.#update();
    return true;
  }

  keyUp({ code }: Key): void {
    this.#flight?.held.delete(code);
  }

  advance(seconds: number): void {
    this.#flight?.advance(seconds);
  }

  scroll({ source, x, y }: Scroll): void {
    const pointer = this.#pointer();
    if (!pointer) return;
    // With Shift down, a wheel is reported as turning sideways.
    const turned = y || x;
    if (this.#flight) this.#flight.changeSpeed(Math.exp(-turned / SCROLL_PIXELS));
    else if (pointer.control && !this.#gesture) this.#reach(pointer, turned);
    else if (source === 'trackpad' && pointer.view.orthographic) panPlan(pointer.view, -x, -y);
    else if (source === 'trackpad') {
      const pulled = { ...pointer, x: pointer.x - x, y: pointer.y - y };
      setCamera((pointer.shift ? pan : orbit)(camera(), focusOf(pointer), pointer, pulled));
    } else {
      const amount = turned / (source === 'pinch' ? PINCH_PIXELS : SCROLL_PIXELS);
      const factor = Math.exp(clamp(amount, -1, 1));
      if (pointer.view.orthographic) zoomPlan(pointer, factor);
      else setCamera(zoomed(camera(), focusOf(pointer), factor));
    }
  }

  /** What to show now. */
  feedback(): Feedback {
    this.#dropIfOvertaken();
    const pointer = this.#pointer();
    if (this.#gesture && pointer) return gestureFeedback(this.#gesture, pointer, this.#typed);
    return hoverFeedback(this.#view(), pointer);
  }

  /** What to show in a pane that the pointer is not in. */
  marksIn(view: Viewpoint): readonly Mark[] {
    return marksBeside(view, this.#gesture);
  }

  #reach({ ray }: Pointer, pixels: number): void {
    this.#reachPixels += pixels;
    if (Math.abs(this.#reachPixels) < REACH_PIXELS) return;
    reachBehind(ray, this.#reachPixels < 0 ? 1 : -1);
    this.#reachPixels = 0;
  }

  #update(): void {
    this.#dropIfOvertaken();
    this.#gesture?.update(this.#pointer()!, this.#typed);
  }

  #dropIfOvertaken(): void {
    if (this.#gesture?.overtaken?.()) this.#end();
  }

  /** Forgets the press, and returns its gesture if that is still to be committed or cancelled. */
  #end(): Gesture | undefined {
    const gesture = this.#gesture;
    this.#gesture = this.#press = undefined;
    this.#typed = '';
    return gesture?.overtaken?.() ? undefined : gesture;
  }

  #pointer(): Pointer | undefined {
    if (!this.#pixel) return undefined;
    const { x, y } = this.#pixel;
    const view = this.#view();
    const ray = rayThrough(view, x, y);
    return {
      x,
      y,
      ...this.#modifiers,
      view,
      ray,
      hit: this.#gesture ? undefined : hitFor(view, ray, this.#modifiers),
    };
  }
}
