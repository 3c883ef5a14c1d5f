import { range } from './lists'
import type { Seat } from './types'

/** A public fact: the report on lap or dispatch `index`, or the card of the game's pass `index`, turned up. */
export type Evidence = { kind: 'report'; index: number; count: number } | { kind: 'card'; index: number; from: Seat }

export interface Clue {
  evidence: Evidence
  /** Whether it could have happened with these seats as the chameleons. */
  fits: (chameleons: readonly Seat[]) => boolean
}

export interface Suspect {
  /** Whether this seat can still be a chameleon. */
  possible: boolean
  /** Whether it must be one. */
  certain: boolean
  /** What first cleared or exposed it; null while it may be either. */
  because: Evidence | null
}

/** Every way to choose `size` chameleons among the seats. */
export function teamsOf(seats: number, size: number): Seat[][] {
  if (size === 0) return [[]]
  return range(seats).flatMap((last) => teamsOf(last, size - 1).map((others) => [...others, last]))
}

/** By seat, what the clues prove, taken in order, given that the chameleons are one of `teams`. */
export function suspectsFrom(seats: number, teams: readonly Seat[][], clues: readonly Clue[]): Suspect[] {
  return range(seats).map((seat) => {
    let left = teams
    for (const { evidence, fits } of clues) {
      left = left.filter(fits)
      const possible = left.some((team) => team.includes(seat))
      const certain = possible && left.every((team) => team.includes(seat))
      if (certain || !possible) return { possible, certain, because: evidence }
    }
    return { possible: true, certain: false, because: null }
  })
}

/** Only a chameleon can lie. */
export const caughtLie = (index: number, from: Seat): Clue => ({
  evidence: { kind: 'card', index, from },
  fits: (chameleons) => chameleons.includes(from),
})
