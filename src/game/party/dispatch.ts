import { KEYWORD_COUNT, rankOf, type Card, type Rank } from '../cards'
import { range } from '../lists'
import type { Route, Seat, Stance } from '../types'
import { PASSES_A_DISPATCH, type Ending, type Side } from './rules'

// Each function here takes the passes of one dispatch, from a game, a view or a record alike.

interface AnyPass extends Route {
  card: Card | null
  claim?: Rank
  stance?: Stance | null
}

export const passesIn = <P extends { dispatch: number }>({ passes }: { passes: readonly P[] }, dispatch: number) =>
  passes.filter((pass) => pass.dispatch === dispatch)

/** Whether a claim is known to be false. */
export const isFalseClaim = ({ card, claim }: Pick<AnyPass, 'card' | 'claim'>) =>
  claim !== undefined && card !== null && rankOf(card) !== claim

export const awaitsStance = ({ claim, stance }: AnyPass) => claim !== undefined && !stance

export const isCaughtLie = (pass: AnyPass) => pass.stance === 'disagree' && isFalseClaim(pass)

/** The passes whose cards lie in the slots. */
export const accepted = <P extends AnyPass>(passes: readonly P[]) => passes.filter((pass) => pass.stance === 'agree')

export function emptySlots(keywords: readonly Card[], passes: readonly AnyPass[]): Rank[] {
  const filled = accepted(passes).map((pass) => pass.claim)
  return keywords.map(rankOf).filter((rank) => !filled.includes(rank))
}

/** How many more passes can be burnt or spent on smoke screens before the dispatch runs short. */
export function passesToSpare(passes: readonly AnyPass[]): number {
  const wasted = passes.filter((pass) => !pass.claim || pass.stance === 'disagree')
  return PASSES_A_DISPATCH - KEYWORD_COUNT - wasted.length
}

export function endingOf(passes: readonly AnyPass[]): Ending | null {
  if (passes.some(isCaughtLie)) return 'caught'
  if (accepted(passes).length === KEYWORD_COUNT) return 'sent'
  return passesToSpare(passes) < 0 ? 'short' : null
}

/** HQ's count, from passes whose cards are all known. Null unless the dispatch was sent. */
export function reportOn(passes: readonly AnyPass[]): number | null {
  return endingOf(passes) === 'sent' ? accepted(passes).filter((pass) => !isFalseClaim(pass)).length : null
}

/** Of a dispatch that has ended, from passes whose cards are all known. */
export const winnerOf = (passes: readonly AnyPass[]): Side =>
  endingOf(passes) === 'caught' || reportOn(passes) === KEYWORD_COUNT ? 'agents' : 'chameleons'

/** Whoever has not yet been courier; once all have, anyone but the player who has just passed. */
export function receiversFor(courier: Seat, passes: readonly Route[], seats: number): Seat[] {
  const others = range(seats).filter((seat) => seat !== courier)
  const fresh = others.filter((seat) => !passes.some((pass) => pass.from === seat))
  return fresh.length > 0 ? fresh : others.filter((seat) => seat !== passes.at(-1)?.from)
}
