import { buildPatch, type PatchMesh, type PatchRequest } from '../detail/build-patch.ts';
import { buildShapes } from '../geometry/build-shape.ts';
import type { LightOrder, LightResult } from '../lighting/tracing/replica.ts';
import type { BuiltModel, ModelOrder } from '../models/build-model.ts';
import { listSideFiles, type GltfSource } from '../models/gltf/container.ts';
import { buildTerrainPatches } from '../quadtree/build-terrain-patch.ts';
import { findBuriedFaces } from '../residency/find-buried-faces.ts';
import type { Surface } from '../solids/surface.ts';
import { floorOf } from '../terrain/floor.ts';

/** The work that may run on another thread. Inputs and results are plain data. */
const JOBS = {
  buildShapes,
  buildPatches: (requests: readonly PatchRequest[]): PatchMesh[] => requests.map(buildPatch),
  buildTerrainPatches,
  findBuriedFaces,
  floorOf,
  listSideFiles,
  fillProbes: async (order: LightOrder): Promise<LightResult> =>
    (await import('../lighting/tracing/replica.ts')).fillProbes(order),
  // These two bring large libraries, which a level without models never loads.
  readModel: async (source: GltfSource): Promise<Surface> =>
    (await import('../models/gltf/read-gltf.ts')).readGltf(source),
  buildModel: async (order: ModelOrder, report: ReportProgress): Promise<BuiltModel> =>
    (await import('../models/build-model.ts')).buildModel(order, report),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type ReportProgress = (fraction: number) => void;

export interface JobOptions {
  /** Aborting rejects the job. */
  readonly signal?: AbortSignal;
  readonly onProgress?: ReportProgress;
  /** It waits for every other job, and leaves a worker free for them. */
  readonly background?: boolean;
}

/** For endless work in short jobs, whose threads keep state between them. */
export interface Background {
  readonly threads: number;
  /** Runs once no other job waits. The input is made only then, for the thread that is to run it. */
  run<Name extends JobName>(
    name: Name,
    inputFor: (thread: object) => JobInput<Name>,
  ): Promise<JobResult<Name>>;
  /** Runs on every thread that has started, for its effect on them. */
  runOnEach<Name extends JobName>(name: Name, input: JobInput<Name>): void;
}

/** A pool of workers in the editor; inline in tests and on the command line. */
export interface Executor {
  /** `inlineBackground`, if absent. */
  readonly background?: Background;
  /** The result's buffers may have been transferred, so a job must not keep them. */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options?: JobOptions,
  ): Promise<JobResult<Name>>;
}

type JobTable = {
  [Name in JobName]: (
    input: JobInput<Name>,
    report: ReportProgress,
  ) => JobResult<Name> | Promise<JobResult<Name>>;
};

export const inlineExecutor: Executor = {
  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    { signal, onProgress = (): void => undefined }: JobOptions = {},
  ): Promise<JobResult<Name>> {
    const jobs: JobTable = JOBS;
    signal?.throwIfAborted();
    const result = await jobs[name](input, onProgress);
    signal?.throwIfAborted();
    return result as JobResult<Name>;
  },
};

export const inlineBackground: Background = {
  threads: 1,
  run: (name, inputFor) => inlineExecutor.run(name, inputFor(inlineExecutor)),
  runOnEach: (name, input) => void inlineExecutor.run(name, input),
};
