import { isLie } from './duel'
import { at, range } from './lists'
import { MODES } from './modes'
import type { GameRecord } from './record'
import type { ModeName, Role, Seat } from './types'

/** In a Duel with claims: whether a player lied on each of their passes, and disagreed with each received. */
export interface Habit {
  lied: boolean[]
  disagreed: boolean[]
}

export interface GameSummary {
  roles: Role[]
  points: number[]
  /** By seat; empty where the rules have no claims. */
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

function summarise({ mode, rules, roles, points, passes, keywords }: GameRecord): GameSummary {
  const habit = (seat: Seat) => ({
    lied: passes.filter((pass) => pass.from === seat).map((pass) => isLie(pass, keywords)),
    disagreed: passes.filter((pass) => pass.to === seat).map((pass) => pass.stance === 'disagree'),
  })
  return { roles, points, habits: MODES[mode].hasClaims(rules) ? range(roles.length).map(habit) : [] }
}

function leaders(seats: Seat[], scores: number[]): Seat[] {
  const best = Math.max(...seats.map((seat) => at(scores, seat)))
  return seats.filter((seat) => scores[seat] === best)
}

export function standingsOf(match: { mode: ModeName; length: number }, records: readonly GameRecord[]): Standings {
  const mode = MODES[match.mode]
  const seats = range(mode.seats)
  const sum = (score: (record: GameRecord, seat: Seat) => number) =>
    seats.map((seat) => records.reduce((total, record) => total + score(record, seat), 0))
  const totals = sum((record, seat) => at(record.points, seat))
  const tieBreaks = sum((record, seat) => mode.tieBreak(record, seat))
  const over = mode.isMatchOver(match.length, records.length, totals)
  return {
    games: records.map(summarise),
    totals,
    tieBreaks,
    winners: over ? leaders(leaders(seats, totals), tieBreaks) : null,
  }
}
