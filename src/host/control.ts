import { ok, range, refuse } from '../game'
import { CONTROL_CALLS, LIMITS, readRecords } from '../protocol'
import type { ControlAnswer, ControlCall, ControlInput, LinkFields } from '../protocol'
import type { Nearby } from './net/nearby'
import type { Archive } from './storage/archive'
import { isLockedElsewhere } from './storage/lock'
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
  const isInUse = (match: string) =>
    tables.all.some(({ state }) => matchId(state.id, state.matchesStarted) === match) ||
    isLockedElsewhere(archive.pathOf(match))

  return {
    nearby() {
      const { tables: found, network } = nearby.look()
      return ok({ tables: found.filter(({ table }) => !tables.get(table)), network })
    },

    async overview() {
      const { matches, unreadable } = await archive.history()
      return ok({
        open: tables.all
          .filter(({ state, present }) => state.reach === 'lan' || present.length > 0)
          .map(({ state }) => ({
            table: state.id,
            reach: state.reach,
            mode: state.settings.mode,
            playing: isRunning(state),
          })),
        unfinished: matches.filter((match) => match.status === 'unfinished'),
        unreadable,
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

    history: async () => ok(await archive.history()),

    records({ match }) {
      const records = archive.records(match)
      return records.ok ? records : refuse('no-such-match')
    },

    delete({ match }) {
      for (const table of tables.all) {
        const { id, reach, matchesStarted } = table.state
        if (matchId(id, matchesStarted) === match && reach === 'local' && table.present.length === 0)
          table.close('for-now')
      }
      if (isInUse(match)) return refuse('match-open')
      if (!archive.has(match)) return refuse('no-such-match')
      archive.delete(match)
      return ok(null)
    },

    import({ text }) {
      if (Buffer.byteLength(text) > LIMITS.importBytes) return refuse('too-large')
      const records = readRecords(text)
      if (!records.ok) return ok(records)
      const summary = archive.keepImported(records.value)
      return summary ? ok(ok(summary)) : refuse('cannot-save')
    },
  }
}
