import { at, isCaughtLie, range, rankOf, tallyOf } from '../../game'
import type { PartyPassView, PartyRecord, PartyView, Phrase, Seat } from '../../game'
import { leading } from '../chance'
import type { Level } from '../mode-bot'
import { inPublic, ownView, type Sight } from '../sight'
import { hasCommented, openAccusation, saidThisStep, tableDie, thanks } from '../voice'
import { announcedBy, currentDispatch, talkDuring, type Table } from './hearsay'
import { spareAt } from './odds'
import { reasonsAgainst, reasonsFor } from './reasons'
import { readingOf, suspicionOf } from './suspicion'
import { targetsInOrder } from './vote'

/** A seat is doubted when it is this much likelier to be a chameleon than it was at the deal. */
const DOUBTED = 1.2
/** How many seats say whom they suspect before the vote, unasked. */
const SPEAKERS = 3

/** Where this seat stands, from 0, in a queue to speak that starts somewhere else at each step. */
const placeInQueue = (table: Table) => (table.seat + tableDie(table, table.view.seats)) % table.view.seats

/** True in either role: a chameleon lies with its cards, and a false hand would only be counted out. */
export function announceHand(sight: Sight<PartyView>): Phrase {
  const held = ownView(sight).hand.map(rankOf)
  const ranks = sight.view.keywords.map(rankOf).filter((rank) => held.includes(rank))
  return ranks.length > 0 ? { key: 'hold', ranks } : { key: 'holdNone' }
}

/** Once a dispatch, so that couriers know whom to pass to. */
function hasHandToAnnounce(table: Table): boolean {
  return table.view.route !== null && announcedBy(table.seat, talkDuring(table, currentDispatch(table))) === null
}

export const mainSuspect = (table: Table, level: Level): Seat => at(targetsInOrder(readingOf(level, table)), 0)

export function onOwnStance(table: Table, level: Level, pass: PartyPassView): Phrase | null {
  const { view } = table
  const spare = spareAt(view, pass)
  if (pass.stance === 'agree') return spare === 0 && tableDie(table, 2) === 0 ? { key: 'noSpare' } : null
  if (isCaughtLie(pass)) return { key: 'liar', seat: pass.from }
  const doubted = at(suspicionOf(table, level), pass.from) > (DOUBTED * view.chameleons) / (view.seats - 1)
  return doubted || spare === 0 ? { key: 'checkedSuspect', seat: pass.from } : { key: 'checkedSpare' }
}

function onOwnPass(table: Table, pass: PartyPassView): Phrase | null {
  const { view } = table
  const claimed = announcedBy(pass.to, talkDuring(table, pass.dispatch)) ?? []
  const { slots } = at(view.dispatches, pass.dispatch)
  const stillEmpty = view.keywords.map(rankOf).filter((rank, slot) => !slots[slot] && rank !== pass.claim)
  const ranks = stillEmpty.filter((rank) => claimed.includes(rank))
  return ranks.length > 0 && tableDie(table, 3) === 0 ? { key: 'choseHolder', seat: pass.to, ranks } : null
}

/** On the pass just made or answered, and on the report that it brought. */
function betweenPasses(table: Table, level: Level): Phrase | null {
  const { view, seat } = table
  const pass = view.passes.at(-1)
  if (!pass) return null
  if (view.phase === 'stance') return pass.from === seat ? onOwnPass(table, pass) : null
  if (at(view.dispatches, pass.dispatch).report !== null) {
    if (placeInQueue(table) > 0) return null
    const other = mainSuspect(table, level)
    const giver = pass.from === seat ? [] : reasonsFor(table, pass.from)
    return reasonsAgainst(table, other).find(({ key }) => key === 'shortCount') ?? giver[0] ?? null
  }
  if (pass.to !== seat) return null
  if (pass.stance) return onOwnStance(table, level, pass)
  return reasonsAgainst(table, pass.from).find(({ key }) => key === 'heldBack') ?? null
}

/** A few seats name a suspect, and the first to name each gives the reason. */
function beforeVote(table: Table, level: Level): Phrase | null {
  if (placeInQueue(table) >= SPEAKERS) return null
  const said = saidThisStep(table)
  const named = said.find(({ seat, phrase }) => seat === table.seat && phrase.key === 'suspect')?.phrase.seat
  if (named === undefined) return { key: 'suspect', seat: mainSuspect(table, level) }
  const [reason] = reasonsAgainst(table, named)
  const isGiven = said.some(({ phrase }) => phrase.key === reason?.key && phrase.seat === named)
  return reason && !isGiven ? reason : null
}

/** Roles are open now, so a bot may speak as what it was. */
function afterReveal(table: Table, record: PartyRecord): Phrase | null {
  const { roles, votes, winner } = record
  const { seat, view } = table
  const firstChameleon = roles.indexOf('chameleon')
  if (seat === firstChameleon) {
    if (winner === 'agents') return { key: 'beaten' }
    if (view.score.at(-1) === 'agents') return { key: 'sabotaged' }
    const tally = tallyOf(record)
    const leaders = leading(range(view.seats), (other) => at(tally, other))
    return { key: leaders.every((other) => roles[other] === 'agent') ? 'framed' : 'gloat' }
  }
  if (roles[seat] === 'chameleon' || placeInQueue(table) > 1) return null
  const target = at(votes, seat)
  if (roles[target] === 'chameleon') return { key: 'knewIt', seat: target }
  return winner === 'agents' ? { key: 'twoOfThree' } : { key: 'fooled', seat: firstChameleon }
}

/** Until the reveal nothing here looks at the role, so a chameleon says what an agent would. */
export function partyRemark(level: Level, sight: Sight<PartyView>): Phrase | null {
  const table = inPublic(sight)
  const { phase, result } = table.view
  if (result) return hasCommented(table) ? null : afterReveal(table, result.record)
  const answer: Phrase | null = openAccusation(table) ? defence(table) : thanks(table)
  if (answer) return answer
  if (phase === 'decide') return beforeVote(table, level)
  const comment = hasCommented(table) ? null : betweenPasses(table, level)
  return comment ?? (hasHandToAnnounce(table) ? announceHand(sight) : null)
}

export function defence({ view, seat }: Table): Phrase {
  return { key: view.passes.some((pass) => pass.from === seat && isCaughtLie(pass)) ? 'busted' : 'deny' }
}
