import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.ts";

export default defineConfig({
  ...config,
  testDir: ".",
  testMatch: "scenes.ts",
  globalSetup: "../browser/support/build.ts",
  outputDir: "../../test-results/screenshots",
  projects: config.projects.slice(0, 1),
});
