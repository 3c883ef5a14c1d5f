import { defineConfig } from '@playwright/test'

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  // A test spends much of its time waiting, so this is more than a small machine has cores.
  workers: 3,
  reporter: 'list',
  use: { locale: 'en-GB', actionTimeout: 20_000 },
  projects: [
    { name: 'screens', testDir: 'test/screens', testMatch: '*.spec.ts', fullyParallel: true },
    { name: 'app', testDir: 'test/app', testMatch: '*.spec.ts' },
    { name: 'lan', testDir: 'test/lan', testMatch: '*.spec.ts' },
    { name: 'engines', testDir: 'test/engines', testMatch: '*.spec.ts', workers: 1 },
    {
      name: 'screenshots',
      testDir: 'test/screens',
      testMatch: 'screenshots.ts',
      fullyParallel: true,
      timeout: 900_000,
    },
  ],
})
