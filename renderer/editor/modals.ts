import { create } from 'zustand';
import type { AssetSort, LevelFile } from '../../shared/host/files.ts';
import type { ListingPicker } from '../../shared/host/host.ts';
import type { ExportSettings } from './export-settings.ts';
import { useLevel } from './open-level.ts';

export interface Question {
  readonly kind: 'question';
  readonly title: string;
  readonly message: string;
  /** From left to right. The last is the one that Enter takes, so it must be a safe one. */
  readonly choices: readonly string[];
}

export interface FileRequest {
  readonly kind: 'file';
  readonly title: string;
  readonly picker: ListingPicker;
  readonly current: LevelFile | null;
  /** The name to suggest when saving. Absent when opening. */
  readonly saveAs?: string;
  /** Set when what is saved is an export. */
  readonly extension?: string;
}

/** Its answer is the file's path from the level. */
export interface AssetRequest extends Pick<FileRequest, 'title' | 'picker' | 'current'> {
  readonly kind: 'asset';
  readonly sort: AssetSort;
}

/** Any answer accepts what was last previewed. */
export interface ArrayRequest {
  readonly kind: 'array';
  readonly layout: 'linear' | 'radial';
  /** What the fields hold at first, by their names, and what is wrong with that. */
  readonly first: Readonly<Record<string, string>>;
  readonly problem: string | undefined;
  /** Shows the array in the level, or returns why it cannot. */
  preview(texts: Readonly<Record<string, string>>): string | undefined;
}

/** Any answer goes on with the settings that were last given to `change`. */
export interface ExportRequest {
  readonly kind: 'export';
  readonly hasTerrain: boolean;
  readonly first: ExportSettings;
  /** How many things are selected. */
  readonly selected: number;
  change(settings: ExportSettings): void;
}

export type Modal =
  | ExportRequest
  | ArrayRequest
  | Question
  | FileRequest
  | AssetRequest
  | { readonly kind: 'bookmarks' }
  | { readonly kind: 'palette' }
  | { readonly kind: 'keys' };

export interface ShownModal {
  readonly serial: number;
  readonly modal: Modal;
  /** Without an answer, it was dismissed. */
  close(answer?: string | LevelFile): void;
}

/** The last is on show; the others wait under it. */
export const useModals = create<{ readonly stack: readonly ShownModal[] }>(() => ({ stack: [] }));

let lastSerial = 0;

export function showModal(modal: FileRequest): Promise<LevelFile | undefined>;
export function showModal(modal: Modal): Promise<string | undefined>;
export function showModal(modal: Modal): Promise<string | LevelFile | undefined> {
  return new Promise((resolve) => {
    const shown: ShownModal = {
      serial: ++lastSerial,
      modal,
      close(answer) {
        useModals.setState(({ stack }) => ({ stack: stack.filter((other) => other !== shown) }));
        resolve(answer);
      },
    };
    useModals.setState(({ stack }) => ({ stack: [...stack, shown] }));
  });
}

export async function ask<const Choice extends string>(
  title: string,
  message: string,
  choices: readonly Choice[],
): Promise<Choice | undefined> {
  const answer = await showModal({ kind: 'question', title, message, choices });
  return choices.find((choice) => choice === answer);
}

export const isModalShown = (): boolean => useModals.getState().stack.length > 0;

export function dismissModals(): void {
  for (const shown of useModals.getState().stack) shown.close();
}

// Their answers were meant for the old level.
useLevel.subscribe((now, before) => now.level !== before.level && dismissModals());
