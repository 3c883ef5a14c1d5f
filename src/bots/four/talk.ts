import {
  at,
  isMissionComplete,
  KEYWORD_COUNT,
  ROUNDS_A_LAP,
  type FourRecord,
  type Phrase,
  type Seat,
  type FourView,
} from '../../game'
import { topSuspect } from '../answers/mind'
import type { PublicSight } from '../sight'
import { firstNew, hasCommented, hasSaid, openAccusation, saidThisStep, tableDie, thanks } from '../voice'
import { alibiOf, boardOf, passedBy, SEATS, type Board } from './board'
import { brokenWords, findings, idlePasses, progress, suggestion } from './observations'
import { ranksIn } from './piles'
import { suspectsOf, type Suspicion } from './suspicion'

type Suspect = (board: Board) => Suspicion

const STEPS_A_LAP = ROUNDS_A_LAP * 2
/** The chance above which a bot is sure enough to lead with a name, and below which it vouches for one. */
const CONFIDENT = 0.4
const HARMLESS = 0.1

/** Where this seat stands, from 0, in a queue to speak that starts somewhere else at each step. */
const placeInQueue = (sight: PublicSight<FourView>) => (sight.seat + tableDie(sight, SEATS.length)) % SEATS.length

/** Starts a list somewhere else each time, so that the same situation does not always bring the same line. */
function rotated(sight: PublicSight<FourView>, phrases: Phrase[]): Phrase[] {
  const start = phrases.length && tableDie(sight, phrases.length)
  return [...phrases.slice(start), ...phrases.slice(0, start)]
}

export function defence(sight: PublicSight<FourView>, accuser: Seat, suspect: Suspect): Phrase {
  const board = boardOf(sight)
  const count = alibiOf(sight.seat, board.moves, sight.view.reports)
  // An earlier lap's count would sound like a mistake once HQ has given another.
  const alibi: Phrase = count === sight.view.reports.at(-1) ? { key: 'denyCount', count } : { key: 'denyEarlier' }
  if (count !== undefined && !hasSaid(sight, alibi.key)) return alibi
  const sent = ranksIn(passedBy(sight.seat, board.moves), sight.view.keywords)
  const answers: Phrase[] = [{ key: 'deny' }]
  if (sent.length) answers.push({ key: 'denySent', ranks: sent })
  if (at(suspect(board), accuser) > CONFIDENT) answers.push({ key: 'retort', seat: accuser })
  return firstNew(sight, rotated(sight, answers)) ?? { key: 'deny' }
}

function betweenPasses(sight: PublicSight<FourView>): Phrase | null {
  if (placeInQueue(sight) > 0) return null
  if (sight.view.step === 0) return sight.talk.length === 0 ? { key: 'greet' } : null
  const board = boardOf(sight)
  const justNow = board.moves.length - 1
  return firstNew(sight, [
    ...brokenWords(sight, board, justNow),
    ...idlePasses(sight, board, justNow),
    ...suggestion(sight, board),
  ])
}

function afterReport(sight: PublicSight<FourView>): Phrase | null {
  if (placeInQueue(sight) > 1) return null
  const board = boardOf(sight)
  // One speaks of who it is and another of what is left to do.
  const [who, what] = [rotated(sight, findings(sight, board)), progress(sight, board)]
  return firstNew(sight, placeInQueue(sight) === 0 ? [...who, ...what] : [...what, ...who])
}

function beforeVote(sight: PublicSight<FourView>, suspect: Suspect): Phrase | null {
  const place = placeInQueue(sight)
  if (place > 2) return null
  if (sight.view.reports.at(-1) === KEYWORD_COUNT && saidThisStep(sight).length === 0) return { key: 'complete' }
  const board = boardOf(sight)
  const suspicion = suspect(board)
  const seat = topSuspect(sight, suspicion)
  const confident = at(suspicion, seat) > CONFIDENT
  const accusation: Phrase = { key: 'suspect', seat }
  const vouching = suspectsOf(board)
    .filter((other) => at(suspicion, other) < HARMLESS)
    .map((other): Phrase => ({ key: 'trust', seat: other }))
  // Only evidence that agrees with the vote to come.
  const supports = ({ key, seat: named, other }: Phrase) =>
    key === 'noClue' ? !confident : key === 'cleared' || named === seat || other === seat
  const evidence = [...brokenWords(sight, board, 0), ...idlePasses(sight, board, 0), ...findings(sight, board)]
  const reasons = rotated(sight, evidence.filter(supports))
  return firstNew(sight, place === 0 && confident ? [accusation, ...reasons] : [...reasons, ...vouching, accusation])
}

/** Roles are open now, so a bot may speak as what it was. */
function afterReveal(sight: PublicSight<FourView>, record: FourRecord): Phrase | null {
  const { roles, votes } = record
  const chameleon = roles.indexOf('chameleon')
  const complete = isMissionComplete(record)
  if (sight.seat === chameleon) {
    const votesAgainst = votes.filter((target) => target === chameleon).length
    if (complete) return placeInQueue(sight) < 2 ? { key: 'beaten' } : null
    return { key: votesAgainst === 0 ? 'gloat' : 'sabotaged' }
  }
  if (placeInQueue(sight) > 0) return null
  if (votes[sight.seat] !== chameleon) return { key: 'fooled', seat: chameleon }
  return complete && tableDie(sight, 3) === 0 ? { key: 'teamwork' } : { key: 'knewIt', seat: chameleon }
}

/** Everything that a bot says in Four but its hand. It is given no role, so a chameleon says what an agent would. */
export function tableTalk(sight: PublicSight<FourView>, suspect: Suspect): Phrase | null {
  const { phase, step, result } = sight.view
  if (result) return hasCommented(sight) ? null : afterReveal(sight, result.record)
  if (sight.talk.at(-1)?.step === step) {
    const accusation = openAccusation(sight)
    const answer = accusation ? defence(sight, accusation.seat, suspect) : thanks(sight)
    if (answer || hasCommented(sight)) return answer
  }
  if (phase === 'stance') return null
  if (phase === 'decide') return beforeVote(sight, suspect)
  return step === STEPS_A_LAP ? afterReport(sight) : betweenPasses(sight)
}
