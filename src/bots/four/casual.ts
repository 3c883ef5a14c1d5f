import { at, sum, type Seat } from '../../game'
import { passedBy, SEATS, type Board } from './board'
import { has, sizeOf, type Pile } from './piles'
import { chanceToCount, demandFor, type Suspicion } from './suspicion'

/** Just above a useless key card, which is better kept. */
const SAFE_CARD = 0.01
const LEFT_TO_OTHERS = 0.3
const DECOY = 0.5

/** How far others, by their own word, can still send this keyword: from 0 to 1. */
function coverFor(board: Board, suspicion: Suspicion, card: Pile): number {
  const covers = board.others.map((seat) => {
    const holding = board.holdings[seat]
    const holds = holding && has(holding.keywords, card) && !has(passedBy(seat, board.moves, holding.round), card)
    const lapsLeft = board.moves.filter((move) => move.from === seat).length < 2
    return holds && lapsLeft ? 1 - at(suspicion, seat) : 0
  })
  return Math.max(...covers)
}

/** The reasoning agent: the key card likeliest to be new and to arrive, bent by what the table has said. */
export function agentScore(board: Board, suspicion: Suspicion, card: Pile, receiver: Seat): number {
  if (!card) return SAFE_CARD
  const chance = chanceToCount(board, suspicion, card, receiver)
  if (chance === 0) return 0
  return chance * (1 - LEFT_TO_OTHERS * coverFor(board, suspicion, card)) + demandFor(board, suspicion, card)
}

/** The sly chameleon: the card that keeps most suspects alive, and for choice an undelivered keyword as a decoy. */
export function chameleonScore(board: Board, suspicion: Suspicion, card: Pile, receiver: Seat): number {
  const truth = at(board.delivered, board.seat)
  const alive = SEATS.map((seat) => {
    const supposed = at(board.delivered, seat) | (seat === board.seat || seat === receiver ? 0 : card)
    return Number(board.fits[seat] && sizeOf(supposed) === sizeOf(truth))
  })
  const decoy = card && !has(truth, card) ? DECOY : 0
  // Doing as it is asked costs a chameleon nothing: its cards never arrive.
  return sum(alive) + decoy + SEATS.length * demandFor(board, suspicion, card) ** 2
}
