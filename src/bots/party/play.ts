import { at, emptySlots, isFalseClaim, isKeyCard, passesIn, pick, rankOf } from '../../game'
import type { Action, PartyLegal, PartyLegalPass, PartyView } from '../../game'
import type { Random, Rank, Seat, Speech, Stance } from '../../game'
import { best, happens } from '../chance'
import type { Level } from '../mode-bot'
import { inPublic, ownView, type Sight } from '../sight'
import { withWording } from '../voice'
import { checkChance, plansFor } from './agent'
import { chanceToBurn, chanceToLie, chanceToStall, plansToConsider, winsByForce, worthToChameleon } from './chameleon'
import type { Table } from './hearsay'
import { readingOf } from './suspicion'
import { scapegoat, targetsInOrder } from './vote'

/** A pass, before a card is found for it. With no claim it is a smoke screen. */
interface Intent {
  to: Seat
  claim?: Rank
  lies?: boolean
}

/** How often a claim comes with words. */
const FLOURISH = 0.6

/** The empty slots that a hand can fill truly. */
function fittingRanks(sight: Sight<PartyView>): Rank[] {
  const { view } = sight
  const held = ownView(sight).hand.map(rankOf)
  const slots = emptySlots(view.keywords, passesIn(view, view.dispatches.length - 1))
  return slots.filter((rank) => held.includes(rank))
}

/** The words follow from the claim alone, so a lie sounds like the truth. */
function signalWith(table: Table, claim: Rank | undefined, random: Random): Speech {
  if (!claim) return withWording(table, { key: 'smoke' })
  if (!happens(FLOURISH, random)) return ''
  return withWording(table, happens(0.5, random) ? { key: 'genuine', ranks: [claim] } : { key: 'trustMe' })
}

/** Finds a card for a claim, for a lie or for a smoke screen. A safe card goes before a key card that would do as well. */
function passOf(sight: Sight<PartyView>, { to, claim, lies = false }: Intent, random: Random): Action {
  const suitable = ownView(sight).hand.filter((card) => !claim || isFalseClaim({ card, claim }) === lies)
  const card = best(suitable, (held) => Number(!isKeyCard(held, sight.view.keywords)), random)
  return { type: 'pass', to, card, claim, signal: signalWith(inPublic(sight), claim, random) }
}

function choosePass(level: Level, sight: Sight<PartyView>, legal: PartyLegalPass, random: Random): Intent {
  const { view } = sight
  const you = ownView(sight)
  if (winsByForce(level, view, you)) return { to: pick(legal.receivers, random) }
  const reading = readingOf(level, inPublic(sight))
  // A chameleon too claims only what it holds, so that its claims agree with its word and with everyone else's.
  const plans = plansFor(reading, legal.receivers, fittingRanks(sight))
  if (you.role === 'agent') return best(plans, ({ worth }) => worth, random)
  const plan = best(plansToConsider(plans, you, random), (option) => worthToChameleon(reading, option), random)
  if (!plan.claim || happens(chanceToStall(view, you), random)) return { to: plan.to }
  const canLie = you.hand.some((card) => rankOf(card) !== plan.claim)
  return { ...plan, lies: canLie && happens(chanceToLie(reading, you, plan), random) }
}

function chooseStance(level: Level, sight: Sight<PartyView>, random: Random): Stance {
  const { view } = sight
  const you = ownView(sight)
  if (winsByForce(level, view, you)) return 'disagree'
  const pass = at(view.passes, view.passes.length - 1)
  const chance =
    you.role === 'agent'
      ? checkChance(readingOf(level, inPublic(sight)), pass, fittingRanks(sight))
      : chanceToBurn(view, you, pass)
  return happens(chance, random) ? 'disagree' : 'agree'
}

function chooseVote(level: Level, sight: Sight<PartyView>): Seat {
  const { seat, role, partners } = ownView(sight)
  const reading = readingOf(level, inPublic(sight))
  return role === 'agent' ? at(targetsInOrder(reading), 0) : scapegoat(reading, [seat, ...partners])
}

export function partyAction(level: Level, sight: Sight<PartyView>, legal: PartyLegal, random: Random): Action {
  if (legal.type === 'pass') return passOf(sight, choosePass(level, sight, legal, random), random)
  if (legal.type === 'stance') return { type: 'stance', stance: chooseStance(level, sight, random) }
  return { type: 'vote', target: chooseVote(level, sight) }
}

/** Any receiver, and any card with any claim that it may carry; a smoke screen only when there is none. */
export function passAtRandom(_sight: Sight<PartyView>, legal: PartyLegalPass, random: Random): Action {
  const claimed = legal.cards.flatMap(({ card, claims }) => claims.map((claim) => ({ card, claim })))
  const choice = claimed.length > 0 ? pick(claimed, random) : { card: pick(legal.cards, random).card }
  return { type: 'pass', to: pick(legal.receivers, random), ...choice, signal: '' }
}
