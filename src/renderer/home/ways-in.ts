import { until } from '@vueuse/core'
import { MODES, range, type ModeName } from '../../game'
import type { Reach } from '../../protocol'
import { control } from '../link/control'
import { useConnection } from '../stores/connection'
import { join } from '../stores/joining'
import { useNotices } from '../stores/notices'
import { usePrefs } from '../stores/prefs'
import { useTable } from '../stores/table'
import type { Ticket } from '../stores/tickets'
import { useWindows } from '../stores/windows'

let opening = false

function hasUsableName(): boolean {
  if (usePrefs().nameIsTooLong) useNotices().refused('name-too-long')
  return !usePrefs().nameIsTooLong
}

/** Opens a table and sits down at it. Gives its id. */
async function host(reach: Reach, mode: ModeName): Promise<string | undefined> {
  // A double click must not open two.
  if (opening || !hasUsableName()) return undefined
  opening = true
  const pass = await control('host', { reach, mode })
  opening = false
  if (!pass) return undefined
  const table = useTable()
  join(pass)
  await until(() => useConnection().state.is).not.toBe('connecting')
  return table.view?.id
}

export function joinTable(ticket: Partial<Ticket>): void {
  if (hasUsableName()) join(ticket)
}

export const hostOnLan = () => host('lan', 'four')

export async function playHere(mode: ModeName): Promise<void> {
  const id = await host('local', mode)
  if (id) await useWindows().add(id, MODES[mode].seats - 1)
}

export async function playBots(mode: ModeName, setUpFirst: boolean): Promise<void> {
  if (!(await host('local', mode))) return
  const table = useTable()
  for (const seat of range(MODES[mode].seats).slice(1)) void table.send({ type: 'bot', seat, level: 'casual' })
  if (!setUpFirst) await table.send({ type: 'start' })
}

export async function resume(id: string): Promise<void> {
  if (opening || !hasUsableName()) return
  opening = true
  const resumed = await control('resume', { table: id })
  opening = false
  if (!resumed) return
  join({ table: resumed.table, token: resumed.token })
  useWindows().open(resumed.links)
}
