import type { Pose } from '../levels/paths.ts';

export const FRAME_SIZE = [1280, 720] as const;

/** The part of `window.formwork` that the peers offer too, so that the same code times them all. */
export interface Contender {
  open(text: string): Promise<void>;
  setCamera(pose: Pose): void;
  frame(): void;
  idle(): Promise<void>;
}

export interface ViewSettings {
  readonly mode?: string;
  readonly detail?: string;
  readonly culling?: boolean;
  readonly size?: readonly [number, number];
}

/** What the benchmark relies on in the product, which it knows only by its documented names. */
export interface Editor extends Contender {
  add(solid: object): Promise<string> | string;
  update(id: string, fields: object): Promise<void> | void;
  run(command: string): Promise<void>;
  select(ids: readonly string[]): void;
  selection(): readonly string[];
  setView(settings: ViewSettings): void;
  pick(x: number, y: number): string | null;
  stats(): { solids: number; residency: { bytes: number } };
}

export const editor = (): Editor => Reflect.get(window, 'formwork') as Editor;
export const contender = (): Contender => (Reflect.get(window, 'peer') as Contender | undefined) ?? editor();
