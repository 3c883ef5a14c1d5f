import { range, sum, type Seat } from '../../game'
import type { Level } from '../mode-bot'
import { teamsAt, type Team } from './evidence'
import { habitsAt, type Habit } from './habits'
import { opinionsIn, type Table } from './hearsay'

/** By seat: the chance that it is a chameleon, to someone who takes themselves for an agent. */
export type Suspicion = number[]

/** What anyone at the table could make of the game so far. */
export interface Reading {
  table: Table
  habits: Habit[]
  teams: Team[]
}

const SUSPECTED = 1.4
const TRUSTED = 0.7

export function readingOf(level: Level, table: Table): Reading {
  const habits = habitsAt(level, table)
  const opinions = opinionsIn(table)
  // A chameleon's word about anyone is worth nothing.
  const heeded = (seats: readonly Seat[]) =>
    opinions
      .filter(({ by, about }) => seats.includes(about) && !seats.includes(by))
      .reduce((factor, { trusts }) => factor * (trusts ? TRUSTED : SUSPECTED), 1)
  const teams = teamsAt(table, habits).map((team) => ({ ...team, weight: team.weight * heeded(team.seats) }))
  return { table, habits, teams }
}

/** As seen by `agent`, or by an onlooker. */
export function suspicionFrom({ table, teams }: Reading, agent: Seat | null): Suspicion {
  const possible = teams.filter(({ seats }) => agent === null || !seats.includes(agent))
  const total = sum(possible.map(({ weight }) => weight))
  const weightOf = (seat: Seat) => sum(possible.map(({ seats, weight }) => (seats.includes(seat) ? weight : 0)))
  return range(table.view.seats).map((seat) => weightOf(seat) / total)
}

/** What an agent in this seat would think. It is given no role, so a chameleon can say it too. */
export const suspicionOf = (table: Table, level: Level) => suspicionFrom(readingOf(level, table), table.seat)
