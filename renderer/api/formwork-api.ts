// These types ship with `formwork/playwright`, so they import only files that hold little but types.
import type { LightStats } from '../../shared/lighting/light-stats.ts';
import type { DetailMode } from '../../shared/view/view-options.ts';
import type { ViewStats } from '../../shared/view/view-stats.ts';

/** The fields of a solid, as in a level file. */
export interface SolidFields {
  readonly id?: string;
  readonly kind?: string;
  readonly name?: string;
  readonly position?: readonly number[];
  readonly rotation?: readonly number[];
  readonly size?: readonly number[];
  readonly material?: string;
  readonly [field: string]: unknown;
}

export interface CameraRequest {
  readonly eye?: readonly number[];
  readonly target?: readonly number[];
  /** Vertical, in degrees. */
  readonly fov?: number;
}

export type PaneName = 'perspective' | 'top' | 'front' | 'side';

export interface ViewRequest {
  readonly layout?: PaneName | 'four';
  /** What the orthographic views share: their centre, and the metres from the bottom of each to its top. */
  readonly plan?: { readonly centre?: readonly number[]; readonly span?: number };
  readonly mode?: string;
  readonly variant?: string;
  readonly detail?: DetailMode;
  /** False draws every meshlet at full detail, as a reference. */
  readonly culling?: boolean;
  readonly occlusion?: boolean;
  /** Draw From Meshlets. */
  readonly leavesOnly?: boolean;
  /** Of the Lit view, in whole stops from −2 to 4. */
  readonly exposure?: number;
  /** Freeze View, at the present camera. */
  readonly frozen?: boolean;
  /** Fixes the drawing buffer, in pixels. Null lets it follow the window again. */
  readonly size?: readonly number[] | null;
}

export interface Stats {
  readonly solids: number;
  readonly meshlets: number;
  readonly view: ViewStats;
  /** `builds` counts the surfaces built since the page loaded. */
  readonly residency: { readonly bytes: number; readonly builds: number };
  /** The irradiance field, once the level has been seen in the Lit view. */
  readonly light?: LightStats;
  /** The counts are since the level was opened. A group is a solid with a track that may change its shape. */
  readonly playback: {
    readonly ticks: number;
    readonly staleTicks: number;
    readonly groups: readonly {
      readonly id: string;
      readonly desired: number;
      readonly aspiration: number;
    }[];
  };
  /** During Play. The position is that of the feet. */
  readonly player?: { readonly position: readonly [number, number, number] };
}

/** The fields of a group, as in a level file. */
export interface GroupFields {
  readonly name?: string;
  readonly parent?: string;
  readonly pivot?: readonly number[];
  readonly properties?: Readonly<Record<string, unknown>>;
}

export interface ExportOptions {
  readonly format?: 'glb' | 'gltf' | 'obj' | 'map';
  readonly engine?: 'godot' | 'unreal' | 'unity' | 'blender';
  readonly selection?: boolean;
  readonly merged?: boolean;
  /** The units of a `.map` in one metre. */
  readonly scale?: number;
  /** How far a terrain's triangles may stray from its formula, in metres. */
  readonly tolerance?: number;
  /** Of the files, without an extension. */
  readonly name?: string;
}

export interface Exported {
  readonly files: readonly { readonly name: string; readonly contents: string | Uint8Array }[];
  /** A sentence for each thing that was left out or changed. */
  readonly notes: readonly string[];
}

export interface GroupApi {
  groups(): (GroupFields & { readonly id: string })[];
  /** The ids of the records in a group, at every depth. */
  members(id: string): string[];
  /** These three are one undo step each. A group with all of its records among `ids` goes in whole. */
  group(ids: readonly string[], fields?: Omit<GroupFields, 'parent'>): string;
  updateGroup(id: string, fields: GroupFields): void;
  ungroup(id: string): void;
}

/** A call with a bad argument throws, or rejects, and changes nothing. */
export interface FormworkApi extends GroupApi {
  /** Never asks, and leaves the level untitled. Resolves when `frame` would show all of it. */
  open(text: string): Promise<void>;
  /** What Save would write, so nothing of a drag in progress. */
  text(): string;
  /** What Export would write, the main file first. Nothing is saved. */
  export(options?: ExportOptions): Promise<Exported>;
  /** These three are one undo step each. They edit at once, and resolve when `frame` would show it. */
  add(solid: SolidFields): Promise<string>;
  update(id: string, fields: SolidFields): Promise<void>;
  remove(id: string): Promise<void>;
  select(ids: readonly string[]): void;
  selection(): string[];
  /** Resolves when the command is done. One that is not enabled does nothing. */
  run(id: string): Promise<void>;
  /** The ids that `run` takes. */
  commands(): string[];
  setCamera(camera: CameraRequest): void;
  setView(view: ViewRequest): void;
  /** Runs the view pass and draws before it returns. */
  frame(): void;
  /** Resolves once background work for the current view has finished and been drawn. */
  idle(): Promise<void>;
  /** These two are in CSS pixels of the canvas. */
  pick(x: number, y: number): string | null;
  /** With four views: in the pane named, or else in the one that the pointer was last over. */
  project(point: readonly number[], pane?: PaneName): [number, number];
  stats(): Stats;
}

declare global {
  interface Window {
    formwork: FormworkApi;
  }
}
