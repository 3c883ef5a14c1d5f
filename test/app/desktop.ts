import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { readLink } from '../../src/protocol'
import { afterwards, HostHandle, tempFolder } from '../support/host'
import { electronDouble, type Machine } from './electron-double'
import { homeIn } from './home'

const MAIN = join(import.meta.dirname, '../../out/main/index.js')

type Setting = Partial<Machine> & { platform?: NodeJS.Platform; main?: string }

/** Loads the built main bundle against the double, in a home folder of its own. Electron is not ready yet. */
export async function loadDesktop({ platform = 'linux', main = MAIN, ...machine }: Setting = {}) {
  const folder = machine.folder ?? tempFolder()
  const double = electronDouble({ ...machine, folder })
  const { app, powerMonitor } = double.electron
  const listeners = new Map(process.eventNames().map((name) => [name, process.listeners(name)]))
  const realPlatform = process.platform

  for (const [name, value] of Object.entries(homeIn(folder))) vi.stubEnv(name, value)
  vi.resetModules()
  vi.doMock('electron', () => double.electron)
  await import(main)
  // Only now, so that the libraries have loaded for the real system.
  Object.defineProperty(process, 'platform', { value: platform })

  afterwards(async () => {
    Object.defineProperty(process, 'platform', { value: realPlatform })
    if (app.listenerCount('will-quit') > 0) {
      powerMonitor.emit('shutdown')
      app.emit('will-quit', { preventDefault() {} })
      await expect.poll(() => double.seen.exitCode).toBe(0)
    }
    for (const name of process.eventNames()) {
      for (const added of process.listeners(name)) if (!listeners.get(name)?.includes(added)) process.off(name, added)
    }
    vi.unstubAllEnvs()
  })
  return { ...double, app, folder }
}

/** The same, with its home screen showing. */
export async function startDesktop(setting: Setting = {}) {
  const desktop = await loadDesktop(setting)
  desktop.becomeReady()
  await expect.poll(() => desktop.seen.steps).toContain('show')
  const home = desktop.seen.windows[0]!
  const host = new HostHandle(home.url)
  // The app opens these windows itself, and gives back no link.
  host.openWindow = async (table, name) => {
    await host.control('windows', { table, count: 1, watch: false })
    const window = desktop.seen.windows.at(-1)!
    await expect.poll(window.isVisible).toBe(true)
    return host.enter(table, readLink(new URL(window.url).hash).token!, name)
  }
  return { ...desktop, home, host }
}
