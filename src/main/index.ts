import { join } from 'node:path'
import { app, Menu } from 'electron'
import { DEV_OPTIONS, startHost } from '../host'
import { reportFailure } from './dialogs'
import { log } from './log'
import { addEditMenu, appMenu } from './menu'
import { stayAwake } from './power'
import { guardQuitting } from './quitting'
import { confinePage, confineSession } from './security'
import { Windows } from './windows'
import { words } from './words'

// Read here, since only an entry file keeps its place in the build.
const pagesDir = join(import.meta.dirname, '../renderer')
const icon = join(import.meta.dirname, '../../resources/icon.png')

async function start(): Promise<void> {
  log(`Chameleon ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${process.arch}`)
  // An AppImage's own launcher adds this switch where the system allows no sandbox.
  if (app.isPackaged && app.commandLine.hasSwitch('no-sandbox')) throw new Error(words().needsSandbox)

  const host = await startHost({
    ...DEV_OPTIONS,
    pagesDir,
    openWindows: (links) => windows.open(links),
    onChange: () => stayAwake(host.activity().hosting),
  })
  const windows: Windows = new Windows(host.url, icon)
  app.on('web-contents-created', (_event, page) => {
    confinePage(page, new URL(host.url).origin)
    addEditMenu(page)
  })
  guardQuitting(host)
  Menu.setApplicationMenu(appMenu(windows))

  const opening = windows.openFirst()
  app.on('second-instance', () => windows.comeForward())
  app.on('activate', () => windows.comeForward())
  await opening
  process.on('uncaughtException', (error) => void reportFailure(words().failed, error))
}

async function giveUp(error: unknown): Promise<void> {
  await reportFailure(words().cannotStart, error)
  app.exit(1)
}

if (app.requestSingleInstanceLock()) {
  // Pages come from loopback, so there is no proxy to look for.
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('session-created', confineSession)
  // Not awaited: Electron is ready only after this module has finished.
  app.whenReady().then(start).catch(giveUp)
} else {
  app.quit()
}
