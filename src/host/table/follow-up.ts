import type { Random } from '../../game'
import type { Entry } from './entries'
import { isOver } from './match'
import { dealEntry } from './new-entries'
import type { Presence } from './presence'
import { botAt, seatedIn, withoutBot } from './roster'
import { arranged } from './seating'
import { isRunning, type TableState } from './state'

/** The next entry that follows from who is here, until none does. */
export function followUp(state: TableState, presence: Presence, random: Random): Entry | null {
  const { match, roster, settings } = state
  const isBack = seatedIn(roster).find((person) => botAt(roster, person.seat) && presence.isHere(person))
  if (isBack) return { type: 'roster', roster: withoutBot(roster, isBack.seat) }

  if (!match) {
    const lobby = arranged(roster, settings.mode, presence.isHere)
    return lobby === roster ? null : { type: 'roster', roster: lobby }
  }

  if (match.ready.length === 0) return null
  const players = seatedIn(roster).filter((person) => !botAt(roster, person.seat) && presence.isExpected(person))
  if (!players.some(presence.isHere) || !players.every(({ id }) => match.ready.includes(id))) return null
  if (match.huddle) return { type: 'end-huddle' }
  return isOver(match) && isRunning(state) ? dealEntry(state, random) : null
}
