import { ok, range, refuse } from '../game'
import { CONTROL_CALLS } from '../protocol'
import type { ControlAnswer, ControlCall, ControlInput, LinkFields } from '../protocol'
import type { Nearby } from './net/nearby'
import type { Archive } from './storage/archive'
import { historyCalls } from './storage/history-calls'
import { isRunning, matchId } from './table/state'
import type { Tables } from './tables'

export type Control = {
  [Call in ControlCall]: (input: ControlInput<Call>) => ControlAnswer<Call> | Promise<ControlAnswer<Call>>
}

interface Parts {
  tables: Tables
  archive: Archive
  nearby: Nearby
  /** Opens what windows it can, and gives the links of the rest. */
  openWindows: (windows: LinkFields[]) => string[]
}

export const isControlCall = (name: string): name is ControlCall => Object.hasOwn(CONTROL_CALLS, name)

/** What only this computer's user may do. */
export function controlOf({ tables, archive, nearby, openWindows }: Parts): Control {
  function makeWay(match: string): boolean {
    const table = tables.all.find(({ state }) => matchId(state.id, state.matchesStarted) === match)
    if (table && (table.state.reach === 'lan' || table.present.length > 0)) return false
    table?.close('for-now')
    return true
  }

  return {
    nearby() {
      const { tables: found, network } = nearby.look()
      return ok({ tables: found.filter(({ table }) => !tables.get(table)), network })
    },

    async overview() {
      const stored = await archive.overview()
      return ok({
        open: tables.all
          .filter(({ state, present }) => state.reach === 'lan' || present.length > 0)
          .map(({ state }) => ({
            table: state.id,
            reach: state.reach,
            mode: state.settings.mode,
            playing: isRunning(state),
          })),
        ...stored,
      })
    },

    async host({ reach, mode }) {
      const table = tables.create(reach, mode)
      if (!table.ok) return table
      await tables.lanAddresses()
      return ok({ table: table.value.state.id, token: table.value.door.issuePass() })
    },

    resume({ table: id }) {
      const resumed = tables.resume(id)
      if (!resumed.ok) return resumed
      const table = resumed.value
      const absent = table.state.roster.people.filter((person) => person.host && !table.isHere(person))
      const [first = absent[0], ...others] = absent.filter((person) => person.seat !== null)
      const links = openWindows(others.map(({ token }) => ({ table: id, token })))
      return ok({ table: id, token: first?.token ?? table.door.issuePass(), links })
    },

    close({ table }) {
      tables.get(table)?.close('for-good')
      return ok(null)
    },

    windows({ table: id, count, watch }) {
      const table = tables.get(id)
      if (!table) return refuse('no-such-table')
      const windows = range(count).map(() => ({
        table: id,
        token: table.door.issuePass(),
        watch: watch ? '1' : undefined,
      }))
      return ok({ links: openWindows(windows) })
    },

    ...historyCalls(archive, { makeWay }),
  }
}
