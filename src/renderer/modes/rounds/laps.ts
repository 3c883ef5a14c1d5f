import { range, ROUNDS_A_LAP } from '../../../game'

/** The shape of a game, whether in play or over. `reports` are those that HQ has made. */
export interface Course {
  rounds: number
  reports: readonly number[]
}

/** A game's rounds, lap by lap. HQ reports only where there are several; `report` is null while it is still to come. */
export function lapsOf({ rounds, reports }: Course) {
  const laps = range(Math.ceil(rounds / ROUNDS_A_LAP))
  return laps.map((lap) => ({
    lap,
    rounds: range(ROUNDS_A_LAP).map((round) => lap * ROUNDS_A_LAP + round),
    report: laps.length > 1 ? (reports[lap] ?? null) : undefined,
  }))
}
