import { expect, test } from 'vitest';
import { kernelSourcesModule } from '../testing/read-kernels.ts';

test("the shaders' sources are the kernels that the CPU runs (run Vitest with -u to update them)", async () => {
  await expect(kernelSourcesModule()).toMatchFileSnapshot('./kernel-sources.ts');
});
