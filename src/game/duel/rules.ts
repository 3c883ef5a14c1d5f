import { isKeyCard, type Card } from '../cards'
import type { Claim, Rules, Seat } from '../types'

export const SEATS = 2
export const ROUNDS = 4

export const RULES = {
  standard: { oneOfEachRole: false, claims: true, faceDown: true, disagreements: 1, agentsAreJudged: true },
  original: { oneOfEachRole: true, claims: false, faceDown: false, disagreements: Infinity, agentsAreJudged: false },
}

export const DUEL_SCORES = {
  'accused-chameleon': 1,
  'trusted-as-chameleon': 2,
  'trusted-agent': 1,
  'accused-as-agent': 1,
}

export const opponent = (seat: Seat): Seat => 1 - seat

/** Whether a pass in the Duel carries a claim. Where it does, its text may be empty. */
export const hasClaims = (rules: Rules) => RULES[rules].claims

export function isLie({ card, claim }: { card: Card; claim?: Claim }, keywords: readonly Card[]): boolean {
  return claim !== undefined && (claim === 'keyword') !== isKeyCard(card, keywords)
}
