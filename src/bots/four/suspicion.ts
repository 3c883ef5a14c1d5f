import { at, sum, type Seat } from '../../game'
import { SEATS, type Board } from './board'
import { has, type Pile } from './piles'

/** By seat: the chance that it is the chameleon, to a bot that takes itself for an agent. */
export type Suspicion = number[]

const SUSPECTED = 1.5
const TRUSTED = 0.5
/** A bot stands by what it has said against one other voice. */
const OWN_WORD = 2
const INSISTENT = 1
const SUGGESTED = 0.02

export function normalised(weights: readonly number[]): Suspicion {
  const total = sum(weights)
  return weights.map((weight) => weight / total)
}

/** The other seats that fit the reports. For a chameleon whom the reports have exposed there are none. */
export const suspectsOf = (board: Board): Seat[] => board.others.filter((seat) => board.fits[seat])

/** The reports rule seats out; opinions only weigh those that are left. */
export function suspicionOf(board: Board): Suspicion {
  const suspects = suspectsOf(board)
  const open = suspects.length ? suspects : board.others
  const weigh = (seat: Seat) =>
    board.opinions.reduce((weight, { by, about, trusts }) => {
      if (about !== seat) return weight
      return weight * (trusts ? TRUSTED : by === board.seat ? OWN_WORD : SUSPECTED)
    }, 1)
  return normalised(SEATS.map((seat) => (open.includes(seat) ? weigh(seat) : 0)))
}

/** The chance that a keyword passed now to `receiver` is new to HQ and arrives. */
export function chanceToCount(board: Board, suspicion: Suspicion, card: Pile, receiver: Seat): number {
  if (!card) return 0
  return sum(suspicion.map((chance, seat) => (seat === receiver || has(at(board.delivered, seat), card) ? 0 : chance)))
}

/** How strongly the table asks for a card, from 0 to 1. A suspect's wish counts for less. */
export function demandFor(board: Board, suspicion: Suspicion, card: Pile): number {
  const wishes = board.requests
    .filter((request) => has(request.keywords, card))
    .map(({ by, insistent }) => (insistent ? INSISTENT : SUGGESTED) * (1 - at(suspicion, by)))
  return Math.max(0, ...wishes)
}
