import { defineConfig } from "@playwright/test";

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  // A test often waits for a frame or a timer, so two cores take three.
  workers: 3,
  // Some races show only on a busy machine. A test that needs its second try is listed as flaky, to be looked into.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  outputDir: "test-results",
  forbidOnly: Boolean(process.env.CI),
  use: {
    locale: "en-US",
    actionTimeout: 15_000,
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--host-resolver-rules=MAP lianlian.test 127.0.0.1", "--disable-quic", "--no-proxy-server", "--disable-gpu"],
    },
  },
  projects: [
    { name: "page", testDir: "page" },
    { name: "pictures", testDir: "pictures" },
    { name: "bench", testDir: "bench", workers: 1, timeout: 600_000 },
  ],
});
