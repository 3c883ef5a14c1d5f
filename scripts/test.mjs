// Runs tests against the built app, and adds the runners' counts up in one last line.
// By default it runs the quick ones; --slow runs the files named *.slow.*, and --all runs both.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { installSystemPackages } from './system-packages.mjs'

const { slow, all } = parseArgs({ options: { slow: { type: 'boolean' }, all: { type: 'boolean' } } }).values
installSystemPackages({ slow: slow || all })

const folder = mkdtempSync(join(tmpdir(), 'chameleon-test-'))
const report = join(folder, 'report.json')
const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report }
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

function vitest(...flags) {
  const args = ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${report}`, ...flags]
  run(['node_modules/vitest/vitest.mjs', ...args], (results) => ({
    passed: results.numPassedTests,
    failed: results.numFailedTests,
    skipped: results.numPendingTests,
  }))
}

const specsIn = ({ specs = [], suites = [] }) => [...specs, ...suites.flatMap(specsIn)]

function playwright(output, ...flags) {
  const args = ['test', '--reporter=list,json', '--pass-with-no-tests', `--output=test-results/${output}`, ...flags]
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

function inBrowsers(kind, filter) {
  playwright(`${kind}-screens`, filter, '--project=screens', '--project=engines')
  // Some of these have deadlines, so they get the machine to themselves.
  playwright(`${kind}-lan`, filter, '--project=app', '--project=lan', '--workers=1')
}

if (!slow) {
  // By itself Vitest keeps one core free, which on two is half. Some slow tests have deadlines, and keep that.
  vitest('--exclude=**/*.slow.test.ts', '--maxWorkers=100%')
  inBrowsers('quick', '--grep-invert=\\.slow\\.spec\\.ts')
}
if (slow || all) {
  vitest('.slow.test.ts', '--passWithNoTests')
  inBrowsers('slow', '--grep=\\.slow\\.spec\\.ts')
}

rmSync(folder, { recursive: true })
console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`)
process.exitCode = total.failed > 0 ? 1 : 0
