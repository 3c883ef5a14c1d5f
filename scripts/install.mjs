// Installs the npm packages unless they are all there, so that every npm script works on a fresh clone.
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {})
const wanted = Object.entries(read('package.json').devDependencies)

if (wanted.some(([name, version]) => read(`node_modules/${name}/package.json`).version !== version)) {
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down, so they are undone here.
  const flags = '--include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund --loglevel=error'
  console.error('Installing the npm packages…')
  execSync(`npm ci ${flags}`, { stdio: ['ignore', process.stderr, process.stderr] })
}
