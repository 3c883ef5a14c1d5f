import { range, ROUNDS_A_LAP, type GameView } from '../../game'

export type Course = Pick<GameView, 'mode' | 'rounds' | 'reports' | 'keywords'>

/** A game's rounds, lap by lap. `report` is null while HQ's is still to come, and absent where there is none. */
export function lapsOf({ mode, rounds, reports }: Course) {
  const laps = range(Math.ceil(rounds / ROUNDS_A_LAP))
  return laps.map((lap) => ({
    lap,
    rounds: range(ROUNDS_A_LAP).map((round) => lap * ROUNDS_A_LAP + round),
    report: mode === 'four' && laps.length > 1 ? (reports[lap] ?? null) : undefined,
  }))
}
