import envPaths from 'env-paths'
import type { ModeName } from '../game'
import { DEFAULT_PORT, makeLink, type LinkFields } from '../protocol'
import { controlOf } from './control'
import { fileLog } from './log'
import { localRoutes } from './net/local-routes'
import { Nearby } from './net/nearby'
import { LOOPBACK, pagesIn, serveOn } from './net/web-server'
import { newToken } from './secrets'
import { Archive } from './storage/archive'
import { isRunning } from './table/state'
import { Tables } from './tables'

/** The same for the desktop app and the command, so that both have one history. */
export const defaultDataDir = () => envPaths('chameleon', { suffix: '' }).data

export interface HostOptions {
  /** The built renderer. */
  pagesDir: string
  dataDir?: string
  port?: number
  /** Opens a window on each link. Without it, the page that asked opens them. */
  openWindows?: (links: string[]) => void
  /** Called whenever `activity` may have changed. */
  onChange?: () => void
  /** Where windows load the renderer from, if not from this host: a development server. */
  pagesOrigin?: string
  /** Scales the bots' pauses and the turn timer. */
  pace?: number
}

export interface Host {
  port: number
  origin: string
  /** The private link to the home screen. */
  url: string
  /** `hosting`: the computer should stay awake. `guests`: people on other devices whose table quitting would end. */
  activity(): { hosting: boolean; guests: number }
  /** Opens a LAN table, or resumes the one of this mode and title that was last left unfinished. */
  offerTable(mode: ModeName, title: string): Promise<{ invite: string; socket: string; resumed: boolean }>
  close(): Promise<void>
}

/** Starts a host on loopback. Nothing listens on the LAN until a LAN table is open. */
export async function startHost(options: HostOptions): Promise<Host> {
  const key = newToken()
  const pages = pagesIn(options.pagesDir)
  const dataDir = options.dataDir ?? defaultDataDir()
  const archive = new Archive(dataDir, fileLog(dataDir))
  const nearby = new Nearby()
  const tables: Tables = new Tables({
    archive,
    pace: options.pace ?? 1,
    listen: (address, routes) => serveOn(address, server.port, pages, routes),
    changed: () => options.onChange?.(),
  })
  const linkTo = (fields: LinkFields) => makeLink(options.pagesOrigin ?? origin, { key, ...fields })
  const openWindows = (windows: LinkFields[]) => {
    const links = windows.map(linkTo)
    if (links.length > 0) options.openWindows?.(links)
    return options.openWindows ? [] : links
  }
  const routes = localRoutes(key, controlOf({ tables, archive, nearby, openWindows }), tables, nearby)
  const server = await serveOn(LOOPBACK, options.port ?? DEFAULT_PORT, pages, routes)
  const origin: string = `http://${LOOPBACK}:${server.port}`

  return {
    port: server.port,
    origin,
    url: linkTo({}),

    activity: () => ({
      hosting: tables.all.some(
        ({ state, present }) => state.reach === 'lan' || (isRunning(state) && present.length > 0),
      ),
      guests: tables.all.flatMap(({ present }) => present).filter((person) => !person.host).length,
    }),

    async offerTable(mode, title) {
      const last = (await archive.history()).matches.find((match) => match.reach === 'lan')
      const unfinished = last?.status === 'unfinished' && last.mode === mode ? last.table : null
      const resumed = unfinished ? tables.resume(unfinished, (state) => state.title === title) : null
      const table = resumed?.ok ? resumed : tables.create('lan', mode, title)
      if (!table.ok) throw new Error('A LAN table is already open.')
      const [address = `${LOOPBACK}:${server.port}`] = await tables.lanAddresses()
      const { id, roster } = table.value.state
      return {
        invite: makeLink(`http://${address}`, { table: id, invite: roster.invite }),
        socket: `ws://${address}/table/${id}`,
        resumed: table === resumed,
      }
    },

    async close() {
      nearby.stop()
      server.close()
      await tables.close()
      await archive.close()
    },
  }
}
