const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** The browser reports only tasks of over 50 ms, so 0 means that there was none. */
export async function longestTaskDuring(work: () => Promise<unknown>): Promise<number> {
  const tasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((entries) => tasks.push(...entries.getEntries()));
  // The work gets tasks of its own: it shares none with the caller, and its last one has ended below.
  await nextTask();
  observer.observe({ type: 'longtask' });
  await nextTask();
  await work();
  await nextTask();
  tasks.push(...observer.takeRecords());
  observer.disconnect();
  return Math.max(0, ...tasks.map(({ duration }) => duration));
}
