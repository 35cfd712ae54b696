import type { JobInput, JobName } from '../../shared/work/jobs.ts';

export interface JobRequest {
  readonly name: JobName;
  readonly input: JobInput<JobName>;
}

export type JobReply =
  | { readonly kind: 'progress'; readonly fraction: number }
  | { readonly kind: 'done'; readonly result: unknown }
  | { readonly kind: 'failed'; readonly message: string };
