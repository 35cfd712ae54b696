import type { Bytes } from '../host/calls.ts';
import type { LevelDocument } from '../level/document.ts';
import type { Refusal } from '../level/problem.ts';
import type { ModelFiles } from '../models/model-source.ts';
import type { Solid } from '../solids/solid.ts';
import type { Executor } from '../work/jobs.ts';
import type { Steps } from '../work/steps.ts';

export const ENGINES = ['godot', 'unreal', 'unity', 'blender'] as const;
export type Engine = (typeof ENGINES)[number];
export const DEFAULT_ENGINE: Engine = 'godot';

export interface ReadOptions {
  /** The units of a `.map` in one metre. */
  readonly scale?: number;
  /** Hears of solids as they are read, from a format that makes many different shapes. */
  readonly onSolid?: (solid: Solid) => void;
}

export interface Imported {
  readonly ok: true;
  readonly document: LevelDocument;
  /** A sentence for each thing that was left out or changed. */
  readonly notes: readonly string[];
}

export interface WriteRequest extends Pick<ReadOptions, 'scale'> {
  /** To write a selection, make a document of it. */
  readonly document: LevelDocument;
  /** Of the main file, with its extension and without a folder. */
  readonly name: string;
  readonly engine?: Engine;
  /** One mesh for each group and material, without buried faces, in place of one for each solid. */
  readonly merged?: boolean;
  /** How far a terrain's triangles may stray from its ground, in metres. Near its own tolerance, if absent. */
  readonly tolerance?: number;
  /** Where the level's models are read, and what reads them. */
  readonly files: ModelFiles;
  readonly executor: Executor;
  readonly signal?: AbortSignal;
}

export interface OutputFile {
  /** Without a folder: all lie side by side. */
  readonly name: string;
  readonly contents: string | Bytes;
}

export interface Written {
  /** The main file first, then those that go with it. */
  readonly files: readonly OutputFile[];
  /** A sentence for each thing that was left out or changed. */
  readonly notes: readonly string[];
}

/** The level cannot be written in this format. The message is for the user. */
export class WriteRefused extends Error {}

/** A kind of file that a level is read from or written to. */
export interface Format {
  /** In lower case, with its dot. */
  readonly extension: string;
  readonly title: string;
  /** The options of `formwork convert` that mean something to it. */
  readonly options: readonly ('engine' | 'merged' | 'scale' | 'tolerance')[];
  read?(text: string, options: ReadOptions): Steps<Imported | Refusal>;
  /** Resolves once its code and the models that it needs are loaded. The steps then do the work. */
  write(request: WriteRequest): Promise<Steps<Written>>;
}
