// As much of `electron` as src/main uses. Each part is checked against Electron's own types, and refuses to be
// used at a time when Electron's documentation says that it may not be.
import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import type * as Electron from 'electron'

type Part<Whole, Name extends keyof Whole> = Pick<Whole, Name>
type Handler<Name extends keyof Electron.Session> = Electron.Session[Name] extends (handler: infer Given) => void
  ? Given
  : never

export interface Machine {
  /** Where the app's own files go. */
  folder: string
  locale?: string
  packaged?: boolean
  switches?: string[]
  alreadyRunning?: boolean
  displays?: Electron.Rectangle[]
}

/** Emits an event, and says whether it may go ahead. */
export function isAllowed(target: EventEmitter, name: string, details = {}, ...rest: unknown[]): boolean {
  let allowed = true
  target.emit(name, { ...details, preventDefault: () => (allowed = false) }, ...rest)
  return allowed
}

export function electronDouble(machine: Machine) {
  const seen = {
    /** What has happened, in order. */
    steps: [] as string[],
    windows: [] as Window[],
    boxes: [] as (Electron.MessageBoxOptions & { parent?: Window; answer(response: number): void })[],
    menu: [] as Electron.MenuItemConstructorOptions[],
    popups: [] as Electron.MenuItemConstructorOptions[][],
    blockers: new Set<number>(),
    exitCode: undefined as number | undefined,
    /** Makes pages fail to load. */
    loadError: undefined as string | undefined,
  }
  let ready = false
  let announceReady = () => {}
  const readiness = new Promise<void>((resolve) => (announceReady = resolve))
  let quitting = false
  let focused: Window | null = null

  function afterReady<T>(name: string, value: T): T {
    if (!ready) throw new Error(`${name} was used before the app was ready`)
    return value
  }

  const switches = new Set(machine.switches)
  const appParts = {
    name: 'Chameleon',
    isPackaged: machine.packaged ?? false,
    getVersion: () => '0.0.0',
    getLocale: () => afterReady('getLocale', machine.locale ?? 'en-US'),
    getPath: (name) => join(machine.folder, name),
    whenReady: () => readiness,
    requestSingleInstanceLock() {
      seen.steps.push('lock')
      return !machine.alreadyRunning
    },
    quit(): void {
      if (quitting || !isAllowed(app, 'before-quit')) return
      quitting = true
      for (const window of [...seen.windows]) window.close()
      if (seen.windows.length === 0 && isAllowed(app, 'will-quit')) app.exit(0)
      // Electron runs the handlers' microtasks before it takes another quit().
      setImmediate(() => (quitting = false))
    },
    exit(code = 0) {
      seen.steps.push('exit')
      seen.exitCode = code
    },
  } satisfies Partial<Electron.App>
  const commandLine = {
    hasSwitch: (name) => switches.has(name),
    appendSwitch(name) {
      if (ready) throw new Error(`${name} came too late`)
      switches.add(name)
    },
  } satisfies Partial<Electron.CommandLine>
  const app = Object.assign(new EventEmitter(), appParts, {
    commandLine,
  })

  class Session
    extends EventEmitter
    implements
      Part<
        Electron.Session,
        'setPermissionRequestHandler' | 'setPermissionCheckHandler' | 'setSpellCheckerLanguages' | 'flushStorageData'
      >
  {
    request: Handler<'setPermissionRequestHandler'> = null
    check: Handler<'setPermissionCheckHandler'> = null
    dictionaries = ['en-US']
    setPermissionRequestHandler = (handler: Session['request']) => void (this.request = handler)
    setPermissionCheckHandler = (handler: Session['check']) => void (this.check = handler)
    setSpellCheckerLanguages = (languages: string[]) => void (this.dictionaries = languages)
    flushStorageData = () => void seen.steps.push('flush')
  }
  let defaultSession: Session | undefined
  const session = {
    get defaultSession(): Session {
      if (!defaultSession) app.emit('session-created', (defaultSession = afterReady('session', new Session())))
      return defaultSession
    },
  }

  class Page extends EventEmitter implements Part<Electron.WebContents, 'setWindowOpenHandler' | 'reload'> {
    readonly session = session.defaultSession
    reloads = 0
    opener?: Parameters<Electron.WebContents['setWindowOpenHandler']>[0]
    setWindowOpenHandler = (handler: Page['opener']) => void (this.opener = handler)
    reload = () => void this.reloads++
  }

  type WindowVerb = 'loadURL' | 'show' | 'focus' | 'close' | 'destroy' | 'restore' | 'unmaximize' | 'flashFrame'
  type WindowState = `is${'Destroyed' | 'Visible' | 'Focused' | 'Minimized' | 'Maximized' | 'FullScreen'}`

  class Window
    extends EventEmitter
    implements Part<Electron.BrowserWindow, WindowVerb | WindowState | 'getBounds' | 'setBounds' | 'setFullScreen'>
  {
    static getAllWindows = () => [...seen.windows]
    static getFocusedWindow = () => focused

    readonly webContents = afterReady('BrowserWindow', new Page())
    url = ''
    flashing = false
    state: 'normal' | 'minimized' | 'maximized' | 'full' = 'normal'
    private visible: boolean
    private bounds: Electron.Rectangle

    constructor(readonly options: Electron.BrowserWindowConstructorOptions) {
      super()
      const { x = 0, y = 0, width = 800, height = 600, show = true } = options
      this.bounds = { x, y, width, height }
      this.visible = show
      seen.steps.push('window')
      seen.windows.push(this)
      app.emit('web-contents-created', {}, this.webContents)
      app.emit('browser-window-created', {}, this)
    }

    /** Really asks the host for the page. */
    async loadURL(url: string) {
      this.url = url
      const { status } = await fetch(url, { headers: { Connection: 'close' } })
      if (this.isDestroyed()) throw new Error(`ERR_FAILED (-2) loading '${url}'`)
      if (seen.loadError) throw new Error(`${seen.loadError} loading '${url}'`)
      seen.steps.push(`page ${status}`)
    }

    show() {
      this.visible = true
      seen.steps.push('show')
      this.emit('show')
      this.focus()
    }

    focus() {
      focused = seen.windows.find((window) => window === this) ?? null
      this.emit('focus')
    }

    close() {
      if (isAllowed(this, 'close')) this.destroy()
    }

    destroy() {
      seen.windows = seen.windows.filter((window) => window !== this)
      if (focused === this) focused = null
      this.emit('closed')
      if (seen.windows.length === 0 && !quitting && !app.emit('window-all-closed')) app.quit()
    }

    /** As on macOS, leaving takes a moment. */
    setFullScreen(full: boolean) {
      if (full) this.state = 'full'
      else setImmediate(() => ((this.state = 'normal'), this.emit('leave-full-screen')))
    }

    setBounds(bounds: Partial<Electron.Rectangle>) {
      if (this.state === 'normal') this.bounds = { ...this.bounds, ...bounds }
    }

    getBounds = () => this.bounds
    restore = () => void (this.state = 'normal')
    unmaximize = () => void (this.state = 'normal')
    flashFrame = (flashing: boolean) => void (this.flashing = flashing)
    isDestroyed = (): boolean => !seen.windows.includes(this)
    isVisible = () => this.visible
    isFocused = (): boolean => focused === this
    isMinimized = () => this.state === 'minimized'
    isMaximized = () => this.state === 'maximized'
    isFullScreen = () => this.state === 'full'
  }

  const displays = (machine.displays ?? [{ x: 0, y: 0, width: 1920, height: 1040 }]).map(
    (workArea, id) => ({ id, workArea }) as Electron.Display,
  )
  const screen = {
    getAllDisplays: () => afterReady('screen', displays),
    getPrimaryDisplay: () => afterReady('screen', displays[0]!),
    getDisplayMatching: ({ x }) => displays.findLast(({ workArea }) => workArea.x <= x)!,
  } satisfies Partial<Electron.Screen>

  const dialog = {
    showMessageBox(first: unknown, second?: Electron.MessageBoxOptions) {
      const box = afterReady('showMessageBox', second ?? (first as Electron.MessageBoxOptions))
      const parent = first instanceof Window ? first : undefined
      return new Promise<Electron.MessageBoxReturnValue>((resolve) =>
        seen.boxes.push({ ...box, parent, answer: (response) => resolve({ response, checkboxChecked: false }) }),
      )
    },
  } satisfies Partial<Electron.Dialog>

  class Menu implements Part<Electron.Menu, 'popup'> {
    static buildFromTemplate = (template: Electron.MenuItemConstructorOptions[]) => new Menu(template)
    static setApplicationMenu(menu: Menu) {
      seen.steps.push('menu')
      seen.menu = menu.template
    }

    constructor(readonly template: Electron.MenuItemConstructorOptions[]) {}
    popup = () => void seen.popups.push(this.template)
  }

  let blockersStarted = 0
  const powerSaveBlocker = {
    start() {
      seen.blockers.add(blockersStarted)
      return blockersStarted++
    },
    stop: (id) => seen.blockers.delete(id),
  } satisfies Partial<Electron.PowerSaveBlocker>

  const shell = {
    showItemInFolder: (path) => void seen.steps.push(`reveal ${path}`),
  } satisfies Partial<Electron.Shell>

  const electron = {
    app,
    BrowserWindow: Window,
    dialog,
    Menu,
    powerMonitor: new EventEmitter(),
    powerSaveBlocker,
    screen,
    session,
    shell,
  } satisfies Partial<Record<keyof typeof Electron, unknown>>

  function becomeReady() {
    ready = true
    seen.steps.push('ready')
    announceReady()
  }

  return { electron, seen, switches, becomeReady }
}
