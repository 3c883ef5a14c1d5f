import { extname, join } from 'node:path'
import { app, type DownloadItem, type Event, type Session, type WebContents } from 'electron'
import { reportFailure } from './dialogs'
import { words } from './words'

/** A page needs no permission, and the app asks nothing of the internet. */
export function confineSession(session: Session): void {
  session.setPermissionRequestHandler((_page, _permission, answer) => answer(false))
  session.setPermissionCheckHandler(() => false)
  // With any language set, Chromium downloads its dictionary, even for windows that check no spelling.
  session.setSpellCheckerLanguages([])
  session.on('will-download', saveExport)
}

/** A page stays on the app's own origin and opens nothing by itself. */
export function confinePage(page: WebContents, origin: string): void {
  const stayHome = (event: Event<{ url: string }>) => {
    if (!event.url.startsWith(`${origin}/`)) event.preventDefault()
  }
  page.on('will-navigate', stayHome)
  page.on('will-redirect', stayHome)
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
}

/** The only download is a record that the page made, and the user says where it goes. */
function saveExport(event: Event, item: DownloadItem): void {
  if (!item.getURL().startsWith('blob:')) return event.preventDefault()
  const name = item.getFilename()
  item.setSaveDialogOptions({
    defaultPath: join(app.getPath('downloads'), name),
    filters: [{ name: words().records, extensions: [extname(name).slice(1)] }],
  })
  item.once('done', (_event, state) => {
    if (state === 'interrupted') void reportFailure(words().cannotSave, item.getSavePath())
  })
}
