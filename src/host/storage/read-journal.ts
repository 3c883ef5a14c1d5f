import { ok, refuse, type Result } from '../../game'
import { isNewerFormat, readJson, type UnreadableFile } from '../../protocol'
import { LaterEntry, MatchEntry } from '../table/entries'
import { apply, tableBefore, type TableState } from '../table/state'

export interface StoredMatch {
  at: number
  /** The table after the last entry. */
  state: TableState
  /** The table after the last deal or move, which still has the match and who played it. */
  played: TableState
  /** The bytes that whole lines take. */
  size: number
}

/** Replays a journal. A last line with no line end was never acknowledged, so it is left out. */
export function readJournal(bytes: Buffer): Result<StoredMatch, UnreadableFile['problem']> {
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
  return ok({ at: header.at, state, played, size })
}
