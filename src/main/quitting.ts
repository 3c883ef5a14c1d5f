import { app, BrowserWindow, powerMonitor, session, type Event } from 'electron'
import type { Host } from '../host'
import { showBox } from './dialogs'
import { words } from './words'

/** Asks before quitting would end other people's game, and closes the host before the process goes. */
export function guardQuitting(host: Host): void {
  const outlivesWindows = process.platform === 'darwin'
  let agreed = false
  let asking = false

  async function askFirst(event: Event): Promise<void> {
    const { guests } = host.activity()
    if (agreed || guests === 0) return
    event.preventDefault()
    if (asking) return
    asking = true
    const { response } = await showBox({
      type: 'question',
      message: words().quitQuestion,
      detail: words().quitDetail(guests),
      buttons: [words().keepPlaying, words().quit],
      defaultId: 0,
      cancelId: 0,
    })
    asking = false
    agreed ||= response === 1
    if (agreed) app.quit()
  }

  app.on('before-quit', (event) => void askFirst(event))
  app.on('browser-window-created', (_event, window) =>
    window.on('close', (event) => {
      if (!outlivesWindows && BrowserWindow.getAllWindows().length === 1) void askFirst(event)
    }),
  )
  app.on('window-all-closed', () => {
    if (!outlivesWindows) app.quit()
  })
  // A question would hold up the system's shutdown, and the journal already has every move.
  powerMonitor.on('shutdown', () => (agreed = true))

  app.once('will-quit', (event) => {
    event.preventDefault()
    session.defaultSession.flushStorageData()
    // Not quit(), which Electron ignores while this event is still being handled.
    void host.close().finally(() => app.exit(0))
  })
}
