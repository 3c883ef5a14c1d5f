import { app, Menu, shell, type MenuItemConstructorOptions, type WebContents } from 'electron'
import { LOG_FILE } from './log'
import type { Windows } from './windows'
import { words, type Words } from './words'

type Item = MenuItemConstructorOptions

const LINE: Item = { type: 'separator' }

/** An item has one shortcut, and Zoom In's own needs Shift. Hidden items give it the keys that browsers have. */
const ZOOM_KEYS: Item[] = [
  { role: 'zoomIn', accelerator: 'CommandOrControl+=', visible: false },
  { role: 'zoomIn', accelerator: 'CommandOrControl+numadd', visible: false },
  { role: 'zoomOut', accelerator: 'CommandOrControl+numsub', visible: false },
]

/** Electron labels its roles in English only. */
const roles = (...names: (keyof Words['roles'])[]): Item[] =>
  names.map((role) => ({ role, label: words().roles[role] }))

const editing = () => [...roles('undo', 'redo'), LINE, ...roles('cut', 'copy', 'paste', 'selectAll')]

export function appMenu(windows: Windows): Menu {
  const mac = process.platform === 'darwin'
  const text = words()
  const macMenu: Item = {
    label: app.name,
    submenu: [...roles('about'), LINE, ...roles('hide', 'hideOthers', 'unhide'), LINE, ...roles('quit')],
  }
  return Menu.buildFromTemplate([
    ...(mac ? [macMenu] : []),
    {
      label: text.game,
      submenu: [
        { label: text.newWindow, accelerator: 'CommandOrControl+N', click: () => windows.open() },
        ...roles('close'),
        ...(mac ? [] : [LINE, ...roles('quit')]),
      ],
    },
    // Without this, macOS has no copy and paste.
    { label: text.edit, submenu: editing() },
    {
      label: text.view,
      submenu: [
        ...roles('reload'),
        ...(app.isPackaged ? [] : roles('toggleDevTools')),
        LINE,
        ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
        ...ZOOM_KEYS,
      ],
    },
    {
      role: 'window',
      label: text.window,
      submenu: [...roles('minimize'), { label: text.tile, click: () => windows.tile() }],
    },
    {
      role: 'help',
      label: text.help,
      submenu: [{ label: text.showLog, click: () => shell.showItemInFolder(LOG_FILE) }, ...(mac ? [] : roles('about'))],
    },
  ])
}

/** Electron has no right-click menu of its own, and people paste invitations. */
export function addEditMenu(page: WebContents): void {
  page.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? editing() : roles('copy')).popup()
  })
}
