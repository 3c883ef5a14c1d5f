import { ok, refuse, type Result } from '../../game'
import { isNewerFormat, nameless, readJson, type Player, type UnreadableFile } from '../../protocol'
import { LaterEntry, MatchEntry } from '../table/entries'
import { playerAt, seatsOf } from '../table/roster'
import { apply, tableBefore, type TableState } from '../table/state'

export interface StoredTable {
  match:
    | (NonNullable<TableState['match']> & {
        id: string
        at: number
        settings: TableState['settings']
        credits: Player[][]
        players: Player[]
      })
    | null
  migrated: boolean
  /** The table after the last entry. */
  state: TableState & { closed: boolean }
  /** The bytes that whole lines take. */
  size: number
}

/** Replays a journal. A last line with no line end was never acknowledged, so it is left out. */
export function readJournal(bytes: Buffer): Result<StoredTable, UnreadableFile['problem']> {
  const size = bytes.lastIndexOf('\n') + 1
  const [first, ...later] = new TextDecoder()
    .decode(bytes.subarray(0, size))
    .split('\n')
    .filter((line) => line.trim())
    .map(readJson)
  if (isNewerFormat(first)) return refuse('newer-format')
  const header = MatchEntry.safeParse(first).data
  if (!header) return refuse('damaged')

  let state = tableBefore(header)
  let played = state
  for (const entry of [header, ...later.map((line) => LaterEntry.safeParse(line).data)]) {
    const next = entry && apply(state, entry)
    if (!next?.ok) return refuse('damaged')
    state = next.value
    if (state.match && state.match !== played.match) played = state
  }
  const players = seatsOf(played).map((seat) => playerAt(played.roster, seat) ?? nameless(seat))
  const { settings } = played
  const match = played.match && {
    ...played.match,
    at: header.at,
    settings,
    players,
    credits: played.match.records.map(() => players),
  }
  return ok({ state: { ...state, closed: false }, match, migrated: true, size })
}
