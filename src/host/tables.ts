import { ok, refuse, type ModeName, type Result } from '../game'
import type { ControlRefusal, Hello, Reach } from '../protocol'
import { Connection } from './net/connection'
import { LanPresence } from './net/lan-presence'
import type { Routes, SocketHandler, WebServer } from './net/web-server'
import type { Archive } from './storage/archive'
import { Journal } from './storage/journal'
import { isLockedElsewhere } from './storage/lock'
import { personWithToken } from './table/roster'
import { isRunning, newTable, type TableState } from './table/state'
import { Table } from './table/table'
import { advertOf } from './table/views'

/** An empty table on this computer is put away after this long; its windows can wake it. */
const IDLE_MS = 10 * 60_000

type Opened = Result<Table, ControlRefusal>

interface Surroundings {
  archive: Archive
  pace: number
  listen(address: string, routes: Routes): Promise<WebServer>
  changed(): void
}

/** The open tables: any number on this computer, and at most one on the LAN. */
export class Tables {
  private readonly open = new Map<string, { table: Table; idle?: NodeJS.Timeout }>()
  private lan?: { table: Table; presence: LanPresence }
  private withdrawn = Promise.resolve()

  constructor(private readonly around: Surroundings) {}

  get all(): Table[] {
    return [...this.open.values()].map(({ table }) => table)
  }

  get(id: string): Table | undefined {
    return this.open.get(id)?.table
  }

  /** Where the LAN table can be reached, once it is served. */
  async lanAddresses(): Promise<string[]> {
    await this.lan?.presence.ready
    return this.lan?.presence.addresses ?? []
  }

  create(reach: Reach, mode: ModeName, title?: string): Opened {
    if (!this.makeWayFor(reach)) return refuse('already-hosting')
    return ok(this.add(newTable(reach, mode, title), new Journal(this.around.archive.folder)))
  }

  /** An open table, or a stored one where its journal ends, provided that `wanted` agrees. */
  resume(id: string, wanted: (state: TableState) => boolean = () => true): Opened {
    const already = this.get(id)
    if (already) return ok(already)
    const { archive } = this.around
    const match = archive.latestAt(id)
    const stored = match === undefined ? undefined : archive.journal(match)
    if (!match || !stored?.ok || stored.value.state.id !== id || !wanted(stored.value.state))
      return refuse('no-such-table')
    if (isLockedElsewhere(archive.pathOf(match))) return refuse('match-open')
    if (!this.makeWayFor(stored.value.state.reach)) return refuse('already-hosting')
    const journal = new Journal(archive.folder)
    try {
      journal.reopen(archive.pathOf(match), stored.value.size)
    } catch {
      return refuse('cannot-save')
    }
    return ok(this.add(stored.value.state, journal))
  }

  /** Serves `/table/ID`, and `/table` for whoever knows only an address. */
  route(url: URL, local: boolean): SocketHandler | undefined {
    const path = /^\/table(?:\/([\w-]+))?$/.exec(url.pathname)
    // A relay is refused before the handshake, so that it tries elsewhere and says no token to the wrong table.
    // A browser is not, since failed handshakes would slow down its next socket.
    if (!path || (!local && url.searchParams.has('relayed') && !this.isOnLan(path[1]))) return undefined
    return (socket, stream) => {
      let table: Table | undefined
      new Connection(socket, stream, local, {
        hello: (connection, hello) => {
          table ??= this.find(path[1], hello, local)
          if (table) table.hello(connection, hello)
          else connection.drop()
        },
        request: (connection, request) =>
          table ? table.request(connection, request) : connection.answer(request.id, 'not-admitted'),
        dropped: (connection) => table?.dropped(connection),
      })
    }
  }

  async close(): Promise<void> {
    for (const table of this.all) table.close('for-now')
    await this.withdrawn
  }

  private isOnLan(id: string | undefined): boolean {
    return this.lan !== undefined && (id === undefined || id === this.lan.table.state.id)
  }

  private find(id: string | undefined, hello: Hello, local: boolean): Table | undefined {
    if (this.isOnLan(id)) return this.lan?.table
    if (!local || id === undefined) return undefined
    // A window of this computer that outlived the host brings its table back.
    const woken = this.resume(id, ({ roster }) => personWithToken(roster, hello.token)?.host === true)
    return woken.ok ? woken.value : undefined
  }

  /** A LAN table that nobody is at gives way to another. */
  private makeWayFor(reach: Reach): boolean {
    if (reach === 'local' || !this.lan) return true
    if (this.lan.table.present.length > 0 || isRunning(this.lan.table.state)) return false
    this.lan.table.close('for-good')
    return true
  }

  private add(state: TableState, journal: Journal): Table {
    const table = new Table(state, journal, {
      pace: this.around.pace,
      addresses: () => this.lan?.presence.addresses ?? [],
      changed: () => this.changed(table),
      closed: () => this.remove(table),
    })
    this.open.set(state.id, { table })
    if (state.reach === 'lan') {
      const earlier = this.withdrawn
      const routes: Routes = { socket: (url) => this.route(url, false) }
      const presence = new LanPresence({
        // The last table must let go of the port first.
        listen: (address) => earlier.then(() => this.around.listen(address, routes)),
        advert: () => advertOf(table.state),
        moved: () => table.refresh(),
      })
      this.lan = { table, presence }
    }
    this.changed(table)
    return table
  }

  private changed(table: Table): void {
    const entry = this.open.get(table.state.id)
    if (entry && table.state.reach === 'local') {
      clearTimeout(entry.idle)
      entry.idle = table.present.length > 0 ? undefined : setTimeout(() => table.close('for-now'), IDLE_MS)
    }
    if (this.lan?.table === table) this.lan.presence.advertise()
    this.around.changed()
  }

  private remove(table: Table): void {
    clearTimeout(this.open.get(table.state.id)?.idle)
    this.open.delete(table.state.id)
    if (this.lan?.table === table) {
      const closing = this.lan.presence.close()
      this.withdrawn = this.withdrawn.then(() => closing)
      this.lan = undefined
    }
    this.around.changed()
  }
}
