import { accepted, at, isFalseClaim, passesIn } from '../../game'
import type { PartyOwnView, PartyPassView, PartyView, Random } from '../../game'
import { happens } from '../chance'
import type { Level } from '../mode-bot'
import { checkChance, type Plan } from './agent'
import { isMatchPoint, leaning, LIE_TO_PARTNER, oddsAt, PICKS_PARTNER, SECOND_LIE } from './odds'
import type { Reading } from './suspicion'

/** How fast a chameleon shies away from lying as a check gets likelier than usual. */
const WARINESS = 7
const SOFT_TOUCH = 0.1

/** Whether a false card is, or very likely is, already in a slot. */
function isSpoiled(view: PartyView, { seat, partners }: PartyOwnView): boolean {
  const inSlots = accepted(passesIn(view, view.dispatches.length - 1))
  return inSlots.some((pass) =>
    pass.from === seat ? isFalseClaim(pass) : pass.to === seat && partners.includes(pass.from),
  )
}

/**
 * At three seats the passes go round in a ring, so a chameleon who burns every card and lays only smoke screens
 * wastes three passes in any five, and takes both dispatches whatever the agents do. An expert knows it.
 */
export const winsByForce = (level: Level, view: PartyView, { role }: PartyOwnView) =>
  level === 'expert' && role === 'chameleon' && view.seats === 3

/** As a rule it picks a receiver as an agent would, for passing to a partner too often gives both away. */
export function plansToConsider(plans: readonly Plan[], { partners }: PartyOwnView, random: Random): readonly Plan[] {
  const toPartner = plans.filter(({ to }) => partners.includes(to))
  return toPartner.length > 0 && happens(PICKS_PARTNER, random) ? toPartner : plans
}

/** An expert prefers a receiver who has tended to let cards through. */
export const worthToChameleon = ({ habits }: Reading, { to, worth }: Plan) =>
  worth - SOFT_TOUCH * Math.log(at(habits, to).checks)

/** Once a dispatch is spoiled, open sabotage only draws eyes, unless it makes sure of the game. */
const liesLow = (view: PartyView, you: PartyOwnView) => isSpoiled(view, you) && !isMatchPoint(view)

export const chanceToStall = (view: PartyView, you: PartyOwnView) => (liesLow(view, you) ? 0 : oddsAt(view).stall)

/** It works out how likely this receiver is to check, and lies less the likelier that is. */
export function chanceToLie(reading: Reading, you: PartyOwnView, { to, claim }: Plan): number {
  const { view } = reading.table
  if (isSpoiled(view, you)) return SECOND_LIE
  if (you.partners.includes(to)) return LIE_TO_PARTNER
  const usual = oddsAt(view)
  const check = leaning(checkChance(reading, { from: you.seat, to, claim }), at(reading.habits, to).checks)
  return leaning(usual.lie, Math.exp(WARINESS * (usual.check - check)))
}

/** It covers for a partner by never checking it. */
export function chanceToBurn(view: PartyView, you: PartyOwnView, pass: PartyPassView): number {
  return you.partners.includes(pass.from) || liesLow(view, you) ? 0 : oddsAt(view).burn
}
