import { at, emptySlots, isKeyCard, passesIn, pick, rankOf } from '../../game'
import type {
  Action,
  Card,
  PartyLegal,
  PartyLegalPass,
  PartyView,
  Random,
  Rank,
  Seat,
  Speech,
  Stance,
} from '../../game'
import { best, happens } from '../chance'
import type { Level } from '../mode-bot'
import { inPublic, ownView, type Sight } from '../sight'
import { withWording } from '../voice'
import { checkChance, plansFor } from './agent'
import { chanceToDisagree, chanceToLie, chanceToStall, winsByForce, worthToChameleon } from './chameleon'
import { currentDispatch, type Table } from './hearsay'
import { readingOf, type Reading } from './suspicion'
import { scapegoat, targetsInOrder } from './vote'

const FLOURISH = 0.6

/** The empty slots that a hand can fill truly. */
export function fittingRanks(sight: Sight<PartyView>): Rank[] {
  const { view } = sight
  const held = ownView(sight).hand.map(rankOf)
  return emptySlots(view.keywords, passesIn(view, currentDispatch(inPublic(sight)))).filter((rank) =>
    held.includes(rank),
  )
}

/** The words follow from the claim alone, so a lie sounds like the truth. */
function signalWith(table: Table, claim: Rank | undefined, random: Random): Speech {
  if (!claim) return withWording(table, { key: 'smoke' })
  if (!happens(FLOURISH, random)) return ''
  return withWording(table, happens(0.5, random) ? { key: 'genuine', ranks: [claim] } : { key: 'trustMe' })
}

function passOf(sight: Sight<PartyView>, to: Seat, claim: Rank | undefined, truthful: boolean, random: Random): Action {
  const { hand } = ownView(sight)
  const suits = (card: Card) => (rankOf(card) === claim) === truthful
  const isSafe = (card: Card) => !isKeyCard(card, sight.view.keywords)
  const card = best(hand, (held) => 2 * Number(suits(held)) + Number(isSafe(held)), random)
  return { type: 'pass', to, card, claim, signal: signalWith(inPublic(sight), claim, random) }
}

function choosePass(sight: Sight<PartyView>, reading: Reading, legal: PartyLegalPass, random: Random): Action {
  const you = ownView(sight)
  const plans = plansFor(reading, legal.receivers, fittingRanks(sight))
  if (you.role === 'agent') {
    const { to, claim } = best(plans, ({ worth }) => worth, random)
    return passOf(sight, to, claim, true, random)
  }
  // It claims only what it holds, so that its claims agree with its word and with everyone else's.
  const plan = best(plans, (option) => worthToChameleon(option, you), random)
  if (!plan.claim || happens(chanceToStall(sight.view, you), random))
    return passOf(sight, plan.to, undefined, true, random)
  return passOf(sight, plan.to, plan.claim, !happens(chanceToLie(reading, you, plan), random), random)
}

function chooseStance(sight: Sight<PartyView>, reading: Reading, random: Random): Stance {
  const { view } = sight
  const you = ownView(sight)
  const pass = at(view.passes, view.passes.length - 1)
  const asAgent = checkChance(reading, pass, fittingRanks(sight))
  return happens(you.role === 'agent' ? asAgent : chanceToDisagree(view, you, pass, asAgent), random)
    ? 'disagree'
    : 'agree'
}

function chooseVote(sight: Sight<PartyView>, reading: Reading): Seat {
  const { seat, role, partners } = ownView(sight)
  return role === 'agent' ? at(targetsInOrder(reading), 0) : scapegoat(reading, [seat, ...partners])
}

export function partyAction(level: Level, sight: Sight<PartyView>, legal: PartyLegal, random: Random): Action {
  const reading = readingOf(level, inPublic(sight))
  if (legal.type !== 'vote' && winsByForce(level, sight.view, ownView(sight))) {
    if (legal.type !== 'pass') return { type: 'stance', stance: 'disagree' }
    return passOf(sight, pick(legal.receivers, random), undefined, true, random)
  }
  if (legal.type === 'pass') return choosePass(sight, reading, legal, random)
  if (legal.type === 'vote') return { type: 'vote', target: chooseVote(sight, reading) }
  return { type: 'stance', stance: chooseStance(sight, reading, random) }
}

/** Any receiver, and any card with any claim that it may carry; a smoke screen only when there is none. */
export function passAtRandom(_sight: Sight<PartyView>, legal: PartyLegalPass, random: Random): Action {
  const claimed = legal.cards.flatMap(({ card, claims }) => claims.map((claim) => ({ card, claim })))
  const choice = claimed.length > 0 ? pick(claimed, random) : { card: pick(legal.cards, random).card }
  return { type: 'pass', to: pick(legal.receivers, random), ...choice, signal: '' }
}
