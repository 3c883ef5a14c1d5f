import { at, KEYWORD_COUNT, ROUNDS_A_LAP, type Phrase, type Seat, type FourView } from '../../game'
import type { PublicSight } from '../sight'
import { alibiOf, shown, type Board } from './board'
import { has, ONE_OF_EACH, ranksIn, sizeOf, type Pile } from './piles'
import { suspectsOf } from './suspicion'

// Each function lists lines that are true to the table, provided that the speaker is an agent.

/** The keywords that HQ has, and those that it lacks, whichever suspect is the chameleon. */
function certainties(board: Board): { arrived: Pile; missing: Pile } {
  const suspects = suspectsOf(board)
  const supposed = (suspects.length ? suspects : board.others).map((seat) => at(board.delivered, seat))
  return {
    arrived: supposed.reduce((set, delivered) => set & delivered, ONE_OF_EACH),
    missing: supposed.reduce((set, delivered) => set & ~delivered, ONE_OF_EACH),
  }
}

function lostCards({ view }: PublicSight<FourView>, board: Board, suspect: Seat): Phrase[] {
  return board.moves
    .filter(({ from, to, card }) => from === board.seat && to === suspect && has(certainties(board).missing, card))
    .map(({ card }) => ({ key: 'lost', seat: suspect, ranks: ranksIn(card, view.keywords) }))
}

/** What the reports say about who the chameleon is. */
export function findings(sight: PublicSight<FourView>, board: Board): Phrase[] {
  const { reports } = sight.view
  const count = reports.at(-1)
  const suspects = suspectsOf(board)
  const [seat, other] = suspects
  if (count === undefined || suspects.length === board.others.length) return [{ key: 'noClue' }]
  if (seat === undefined) return scapegoats(sight, board)
  const lost = suspects.flatMap((suspect) => lostCards(sight, board, suspect))
  const justCleared = board.others.filter(
    (cleared) => !board.fits[cleared] && alibiOf(cleared, board.moves, reports.slice(0, -1)) === undefined,
  )
  if (other !== undefined) {
    const cleared = justCleared.map((named): Phrase => ({ key: 'cleared', seat: named, count }))
    return [...lost, { key: 'torn', seat, other }, ...cleared]
  }
  if (lost.length) return lost
  // "Only you fit the count" must hold for the listeners too, who cannot rule the speaker out on trust.
  return [justCleared.length && !board.fits[board.seat] ? { key: 'exposed', seat, count } : { key: 'suspect', seat }]
}

/** When the reports leave nobody else, it blames the seat that it first passed to. */
function scapegoats({ view }: PublicSight<FourView>, { seat, moves }: Board): Phrase[] {
  const first = moves.find((move) => move.from === seat)
  if (!first) return []
  const wasTheOnlyOne = first.card && moves.every((move) => move === first || move.card !== first.card)
  const ranks = ranksIn(first.card, view.keywords)
  return [
    wasTheOnlyOne && view.reports.at(-1) !== KEYWORD_COUNT
      ? { key: 'lost', seat: first.to, ranks }
      : { key: 'suspect', seat: first.to },
  ]
}

/** What is left to do. */
export function progress({ view }: PublicSight<FourView>, board: Board): Phrase[] {
  const { arrived, missing } = certainties(board)
  if (missing && sizeOf(missing) < KEYWORD_COUNT) return [{ key: 'missing', ranks: ranksIn(missing, view.keywords) }]
  return arrived && suspectsOf(board).length ? [{ key: 'arrived', ranks: ranksIn(arrived, view.keywords) }] : []
}

/** Asks the courier for the one keyword that HQ is sure to lack. */
export function suggestion({ view, talk }: PublicSight<FourView>, board: Board): Phrase[] {
  if (!view.route || view.rules === 'original') return []
  const { from, to } = view.route
  const suspects = suspectsOf(board)
  const doomed = suspects.length === 1 && (suspects.includes(from) || suspects.includes(to))
  const { missing } = certainties(board)
  const holding = board.holdings[from]
  if (from === board.seat || doomed || sizeOf(missing) !== 1 || (holding && !has(holding.keywords, missing))) return []
  const wouldNag = talk.some(
    ({ step, phrase }) => phrase.key === 'request' && (phrase.seat === from || step >= view.step - 2),
  )
  return wouldNag ? [] : [{ key: 'request', seat: from, ranks: ranksIn(missing, view.keywords) }]
}

/** Suspects who, from a round on, passed a key card that they had not owned up to. */
export function brokenWords({ view }: PublicSight<FourView>, board: Board, since: number): Phrase[] {
  return suspectsOf(board).flatMap((seat): Phrase[] => {
    const holding = board.holdings[seat]
    if (!holding?.keywords) return []
    const passes = board.moves.slice(holding.round).filter((move) => move.from === seat)
    const broken = passes.find(({ card }) => card && !has(holding.keywords, card))
    if (!broken || board.moves.indexOf(broken) < since) return []
    const unsent = holding.keywords & ~shown(passes)
    return unsent ? [{ key: 'brokeWord', seat, ranks: ranksIn(unsent, view.keywords) }] : []
  })
}

/** Suspects who, from a round on, passed a safe card in the first lap, when all were dealt key cards. */
export function idlePasses({ view }: PublicSight<FourView>, board: Board, since: number): Phrase[] {
  if (view.rules === 'original') return []
  return board.moves
    .slice(since, ROUNDS_A_LAP)
    .filter(({ from, card }) => !card && suspectsOf(board).includes(from))
    .map(({ from }) => ({ key: 'idle', seat: from }))
}
