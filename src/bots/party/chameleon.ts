import { accepted, at, isFalseClaim, passesIn, type PartyOwnView, type PartyPassView, type PartyView } from '../../game'
import type { Level } from '../mode-bot'
import { checkChance, type Plan } from './agent'
import { burnChance, leaning, LIE_TO_PARTNER, lieChance, SECOND_LIE, situationAt, stallChance } from './odds'
import type { Reading } from './suspicion'

/** How much better than it is a chameleon rates a pass to its partner. */
const PARTNER = 0.1
/** The chance of a check at which an expert lies as often as usual, and how fast it shies away above that. */
const USUAL_CHECK = 0.3
const WARINESS = 8

/** Whether a false card is, or very likely is, already in a slot. */
function isSpoiled(view: PartyView, { seat, partners }: PartyOwnView): boolean {
  const inSlots = accepted(passesIn(view, view.dispatches.length - 1))
  return inSlots.some((pass) =>
    pass.from === seat ? isFalseClaim(pass) : pass.to === seat && partners.includes(pass.from),
  )
}

export const worthToChameleon = ({ to, worth }: Plan, { partners }: PartyOwnView) =>
  worth + (partners.includes(to) ? PARTNER : 0)

export function chanceToStall({ table: { view } }: Reading, you: PartyOwnView): number {
  const situation = situationAt(view)
  const winsTheGame = situation.standing === 'ahead' && situation.spare === 0
  return isSpoiled(view, you) && !winsTheGame ? 0 : stallChance(situation)
}

/** An expert works out how likely this receiver is to check, and lies less the likelier that is. */
export function chanceToLie(level: Level, reading: Reading, you: PartyOwnView, { to, claim }: Plan): number {
  const { view } = reading.table
  if (isSpoiled(view, you)) return SECOND_LIE
  if (you.partners.includes(to)) return LIE_TO_PARTNER
  const usual = lieChance(situationAt(view))
  if (level !== 'expert') return usual
  const check = leaning(checkChance(reading, { from: you.seat, to, claim }), at(reading.habits, to).checks)
  return leaning(usual, Math.exp(WARINESS * (USUAL_CHECK - check)))
}

/** It covers for a partner, and checks an agent as an agent would and somewhat more. */
export function chanceToDisagree(view: PartyView, you: PartyOwnView, pass: PartyPassView, asAgent: number): number {
  if (you.partners.includes(pass.from)) return 0
  const situation = situationAt(view)
  const winsTheGame = situation.standing === 'ahead' && situation.spare === 0
  if (isSpoiled(view, you) && !winsTheGame) return 0
  return asAgent + (1 - asAgent) * burnChance(situation)
}
