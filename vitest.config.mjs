import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'scripts/generate.mjs',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Its ES module build leaves the extensions off its imports, which Node refuses.
    server: { deps: { inline: ['jsonc-parser'] } },
  },
});
