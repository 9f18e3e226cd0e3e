import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  globalSetup: './e2e/support/serve.mjs',
  forbidOnly: !!process.env.CI,
  workers: 1,
  // Three real browsers on shared cores can stall. A test that passes only the second time is reported as flaky.
  retries: 1,
  // Generous, because no test is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
})
