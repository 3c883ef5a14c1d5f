import { at, range, sum } from './lists'
import type { Habit } from './mode'
import { modeOf, type GameRecord } from './modes'
import type { ModeName, Role, Seat } from './types'

export interface GameSummary {
  roles: Role[]
  points: number[]
  /** By seat; empty where the match keeps none. */
  habits: Habit[]
}

export interface Standings {
  games: GameSummary[]
  totals: number[]
  /** Right votes as an agent, where they break a tie; otherwise zeros. */
  tieBreaks: number[]
  /** Null until the match is over. More than one share the win. */
  winners: Seat[] | null
}

function summarise(record: GameRecord): GameSummary {
  return { roles: record.roles, points: record.points, habits: modeOf(record).habits?.(record) ?? [] }
}

function leaders(seats: Seat[], scores: number[]): Seat[] {
  const best = Math.max(...seats.map((seat) => at(scores, seat)))
  return seats.filter((seat) => scores[seat] === best)
}

export function standingsOf(
  match: { mode: ModeName; length: number; seats: number },
  records: readonly GameRecord[],
): Standings {
  const mode = modeOf(match)
  const seats = range(match.seats)
  const totals = seats.map((seat) => sum(records.map((record) => at(record.points, seat))))
  const ahead = records.flatMap((record) => mode.tieBreak?.(record) ?? [])
  const tieBreaks = seats.map((seat) => ahead.filter((other) => other === seat).length)
  const over = mode.isMatchOver(match.length, records.length, totals)
  return {
    games: records.map(summarise),
    totals,
    tieBreaks,
    winners: over ? leaders(leaders(seats, totals), tieBreaks) : null,
  }
}
