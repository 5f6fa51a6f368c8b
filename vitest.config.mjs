import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // `require` cannot load TypeScript, so tests get the schema engine by an import.
    alias: [{ find: /^.*\/schema-engine\.cjs$/, replacement: '/test/support/schema-engine.ts' }],
    globalSetup: 'scripts/generate.mjs',
    // Most tests wait on git or on the built program, so the default of one core fewer leaves the machine idle.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
