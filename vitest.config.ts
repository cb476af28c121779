import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: ".cache/vitest",
  test: {
    include: ["test/unit/**/*.test.ts"],
    // Generous, so that a busy machine does not fail a test: none measures time.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
