import { range, sum } from './lists'
import type { Seat } from './types'

/** Points to one seat, and why. A seat may get several in a game. */
export interface AwardFor<Reason> {
  seat: Seat
  points: number
  reason: Reason
}

export const award = <Reason extends string>(scores: Record<Reason, number>, reason: Reason, seats: readonly Seat[]) =>
  seats.map((seat): AwardFor<Reason> => ({ seat, points: scores[reason], reason }))

export const pointsFrom = (awards: readonly AwardFor<string>[], seats: number): number[] =>
  range(seats).map((seat) => sum(awards.map((given) => (given.seat === seat ? given.points : 0))))
