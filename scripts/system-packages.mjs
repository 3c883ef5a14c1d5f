// What the tests need beyond npm: a Chromium, and on Debian the fonts and the tools that build a test LAN.
import { spawnSync } from 'node:child_process'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const PACKAGES = ['fonts-noto-cjk', 'fonts-liberation', 'iproute2', 'nftables', 'avahi-daemon', 'avahi-utils', 'dbus']
/** While this script exits with 101, Debian starts no service that it installs. */
const POLICY = '/usr/sbin/policy-rc.d'

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync)

/** Undefined leaves Playwright to use its own download. */
export const findChromium = () =>
  process.env.CHROMIUM || ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean)

const isInstalled = (name) =>
  spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]).stdout?.toString() === 'installed'

function aptInstall(names) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  const ours = !existsSync(POLICY)
  if (ours) writeFileSync(POLICY, '#!/bin/sh\nexit 101\n', { mode: 0o755 })
  spawnSync('apt-get', ['update', '-qq'], options)
  spawnSync('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...names], options)
  if (ours) rmSync(POLICY)
}

/** Installs what is missing and gives the Chromium to use. A test whose tool cannot be had skips itself. */
export function installSystemPackages() {
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    const missing = [...PACKAGES.filter((name) => !isInstalled(name)), ...(findChromium() ? [] : ['chromium'])]
    if (missing.length > 0) aptInstall(missing)
  }
  const chromium = findChromium()
  if (!chromium)
    spawnSync(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium'], { stdio: 'inherit' })
  return chromium
}
