import { at, avoids, MODES, range, ROUNDS_A_LAP, type Route, type Seat, type FourView } from '../../game'
import type { PublicSight } from '../sight'
import { hearsayOf, type Hearsay } from './hearsay'
import { pileOf, SAFE, sizeOf, type Pile } from './piles'

export const SEATS = range(MODES.four.seats.usual)

export interface Move extends Route {
  card: Pile
}

/** What anyone at a table of Four can work out, as seen from one seat. */
export interface Board extends Hearsay {
  seat: Seat
  others: Seat[]
  moves: Move[]
  /** By seat: the keywords delivered so far if that seat is the chameleon. */
  delivered: Pile[]
  /** By seat: whether it could be the chameleon, given the HQ reports. */
  fits: boolean[]
}

function deliveredIf(chameleon: Seat, moves: readonly Move[]): Pile {
  return moves.reduce((set, move) => (avoids(move, chameleon) ? set | move.card : set), 0)
}

/** The first report that would have been different had this seat been the chameleon. */
export function alibiOf(seat: Seat, moves: readonly Move[], reports: readonly number[]): number | undefined {
  return reports.find((count, lap) => sizeOf(deliveredIf(seat, moves.slice(0, (lap + 1) * ROUNDS_A_LAP))) !== count)
}

export function boardOf(sight: PublicSight<FourView>): Board {
  const { seat, view } = sight
  const moves = view.passes.map(({ from, to, card }) => ({
    from,
    to,
    card: card ? pileOf([card], view.keywords) : SAFE,
  }))
  const { holdings, requests, opinions } = hearsayOf(sight, moves)
  return {
    seat,
    others: SEATS.filter((other) => other !== seat),
    moves,
    delivered: SEATS.map((suspect) => deliveredIf(suspect, moves)),
    fits: SEATS.map((suspect) => alibiOf(suspect, moves, view.reports) === undefined),
    holdings,
    requests,
    opinions,
  }
}

/** The key cards that a seat has passed, from a round on. */
export function passedBy(seat: Seat, moves: readonly Move[], since = 0): Pile {
  return moves.reduce((pile, move, round) => (round >= since && move.from === seat ? pile + move.card : pile), 0)
}

/** The keywords in the public area. */
export const shown = (moves: readonly Move[]): Pile => moves.reduce((set, move) => set | move.card, 0)

export const lastMove = ({ moves }: Board) => at(moves, moves.length - 1)
