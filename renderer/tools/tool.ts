import type { Ray } from '../../shared/math/ray.ts';
import type { Hit } from '../../shared/residency/pick.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import type { Mark, Pixel } from './marks.ts';

export interface Modifiers {
  readonly alt: boolean;
  readonly shift: boolean;
  /** Control, or Command on a Mac. */
  readonly control: boolean;
}

export interface Pointer extends Pixel, Modifiers {
  readonly view: Viewpoint;
  readonly ray: Ray;
  readonly hit: Hit | undefined;
}

/** A drag in progress. It ends with one call of `commit` or of `cancel`. */
export interface Gesture {
  /** `typed` is what the user has typed since the press. */
  update(pointer: Pointer, typed: string): void;
  commit(): void;
  /** Puts everything back as it was before the press. */
  cancel(): void;
  hint(): string;
  marks(view: Viewpoint): Mark[];
  /** Whether something else, such as undo, has ended it. */
  overtaken?(): boolean;
}

/** What a press would do. The preview and the press use the same offer, so the preview cannot be wrong. */
export interface Offer {
  readonly hint: string;
  /** A CSS cursor. */
  readonly cursor?: string;
  readonly marks?: readonly Mark[];
  /** The id of the solid to outline. */
  readonly outlined?: string;
  click?(): void;
  doubleClick?(): void;
  drag?(press: Pointer): Gesture;
}

/** A part of a gizmo. It takes any press on its marks. */
export interface Handle extends Offer {
  readonly marks: readonly Mark[];
}

export interface Tool {
  offer(pointer: Pointer): Offer;
  /** Shown for as long as the tool is in hand, wherever the pointer is. */
  marks?(view: Viewpoint): Mark[];
  /** Its marks trace the selection's true shape, so the box around that is left out. */
  readonly tracesSelection?: true;
  handles?(view: Viewpoint): Handle[];
}
