import type { JobInput, JobName } from '../../shared/work/jobs.ts';

export interface JobRequest {
  readonly name: JobName;
  readonly input: JobInput<JobName>;
  /** It gets no reply. */
  readonly isSilent?: true;
}

export type JobReply =
  | { readonly kind: 'progress'; readonly fraction: number }
  | { readonly kind: 'done'; readonly result: unknown }
  | { readonly kind: 'failed'; readonly message: string };
