import { add, normalise, scale, ZERO } from '../../../shared/math/vector.ts';
import { viewpointOf } from '../../../shared/view/camera.ts';
import { camera, setCamera } from '../../editor/camera.ts';
import { flightKeysText, flightWayOf, keyText } from '../../editor/key-bindings.ts';
import type { Mark } from '../../tools/marks.ts';
import type { Gesture, Pointer } from '../../tools/tool.ts';
import { shifted, swung } from './moves.ts';

const LOOK_DEGREES_PER_PIXEL = 0.2;
const FAST = 4;
const SLOWEST_METRES_PER_SECOND = 0.25;
const FASTEST_METRES_PER_SECOND = 2000;

let metresPerSecond = 8;

export class Flight implements Gesture {
  /** The codes of the flight keys that are down. They end with the flight, so none can stick. */
  readonly held = new Set<string>();
  readonly #start = camera();
  #last: Pointer;

  constructor(press: Pointer) {
    this.#last = press;
  }

  update(pointer: Pointer): void {
    const [left, up] = [this.#last.x - pointer.x, this.#last.y - pointer.y];
    this.#last = pointer;
    if (left === 0 && up === 0) return;
    setCamera(swung(camera(), camera().eye, left * LOOK_DEGREES_PER_PIXEL, up * LOOK_DEGREES_PER_PIXEL));
  }

  advance(seconds: number): void {
    if (this.held.size === 0) return;
    const [across, up, ahead] = [...this.held].reduce(
      (sum, code) => add(sum, flightWayOf(code) ?? ZERO),
      ZERO,
    );
    const { right, forward } = viewpointOf(camera(), 1, 1);
    const way = normalise(add(add(scale(right, across), [0, up, 0]), scale(forward, ahead)));
    setCamera(shifted(camera(), scale(way, seconds * metresPerSecond * (this.#last.shift ? FAST : 1))));
  }

  changeSpeed(factor: number): void {
    metresPerSecond = Math.min(
      Math.max(metresPerSecond * factor, SLOWEST_METRES_PER_SECOND),
      FASTEST_METRES_PER_SECOND,
    );
  }

  commit(): void {}

  cancel(): void {
    setCamera(this.#start);
  }

  hint(): string {
    return `${flightKeysText()} fly · ${keyText('fly.down')} down · ${keyText('fly.up')} up · Shift fast · Wheel sets the speed: ${Number(metresPerSecond.toPrecision(2))} m/s`;
  }

  marks(): Mark[] {
    return [];
  }
}
