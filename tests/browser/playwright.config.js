import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./support/browser.js";

export default defineConfig({
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [{ name: "tests" }, { name: "every-view", testMatch: "sweep.spec.js", timeout: 0 }],
  // Only the tests of installing need the worker, which downloads the whole site again.
  use: { launchOptions, viewport: PHONE, locale: "en-GB", actionTimeout: 15_000, serviceWorkers: "block" },
});
