import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,renderer,host,electron,scripts,bench}/**/*.test.ts'],
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // A guard against hangs, not a measure of speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 10 } },
  },
});
