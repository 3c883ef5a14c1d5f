// Runs every test against the built app, and adds the runners' counts up in one last line.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { installSystemPackages } from './system-packages.mjs'

const folder = mkdtempSync(join(tmpdir(), 'chameleon-test-'))
const report = join(folder, 'report.json')
const env = { ...process.env, CHROMIUM: installSystemPackages(), PLAYWRIGHT_JSON_OUTPUT_FILE: report }
const total = { passed: 0, failed: 0, skipped: 0 }

function run(args, countsOf) {
  rmSync(report, { force: true })
  const { status } = spawnSync(process.execPath, ['scripts/offline.mjs', process.execPath, ...args], {
    stdio: 'inherit',
    env,
  })
  const counts = existsSync(report) ? countsOf(JSON.parse(readFileSync(report, 'utf8'))) : {}
  total.passed += counts.passed ?? 0
  total.skipped += counts.skipped ?? 0
  // A runner can also fail outside any test.
  total.failed += counts.failed || (status === 0 ? 0 : 1)
}

const specsIn = ({ specs = [], suites = [] }) => [...specs, ...suites.flatMap(specsIn)]

function playwright(project, ...flags) {
  const args = ['test', `--project=${project}`, '--reporter=list,json', `--output=test-results/${project}`, ...flags]
  run(['node_modules/@playwright/test/cli.js', ...args], (results) => {
    // The list reporter does not say why a test was skipped.
    for (const { title, tests } of specsIn(results)) {
      const skip = tests[0].annotations.find(({ type }) => type === 'skip')
      if (skip) console.log(`Skipped "${title}": ${skip.description}`)
    }
    const { expected, flaky, unexpected, skipped } = results.stats
    return { passed: expected + flaky, failed: unexpected, skipped }
  })
}

run(
  ['node_modules/vitest/vitest.mjs', 'run', '--reporter=default', '--reporter=json', `--outputFile.json=${report}`],
  (results) => ({ passed: results.numPassedTests, failed: results.numFailedTests, skipped: results.numPendingTests }),
)
playwright('screens')
playwright('app', '--workers=1')
playwright('lan', '--workers=1')

rmSync(folder, { recursive: true })
console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`)
process.exitCode = total.failed > 0 ? 1 : 0
