import { pick, ROLES, VERDICTS } from '../game'
import type { Action, DuelView, FourView, Legal, LegalPass, Phrase, Random } from '../game'
import { inPublic, type PublicSight, type Sight } from './sight'
import { besideClaim, signalClaiming, trueClaim } from './signals'
import { openAccusation, thanks, withWording } from './voice'

/** Any pass along a set route. */
export function randomPass(sight: Sight<FourView | DuelView>, legal: LegalPass, random: Random): Action {
  const { card, claims } = pick(legal.cards, random)
  if (claims.length > 0) {
    return { type: 'pass', card, claim: pick(claims, random), signal: besideClaim(inPublic(sight), random) }
  }
  const signal = signalClaiming(trueClaim(card, sight.view.keywords), random)
  return { type: 'pass', card, signal: withWording(inPublic(sight), signal) }
}

export function randomAnswer(legal: Exclude<Legal, { type: 'pass' }>, random: Random): Action {
  switch (legal.type) {
    case 'stance':
      return { type: 'stance', stance: pick(legal.stances, random) }
    case 'vote':
      return { type: 'vote', target: pick(legal.targets, random) }
    case 'call':
      return { type: 'call', role: pick(ROLES, random), verdict: pick(VERDICTS, random) }
  }
}

/** It has no opinions to offer, but it answers. */
export function randomRemark(sight: PublicSight): Phrase | null {
  if (sight.view.result) return null
  return openAccusation(sight) ? { key: 'deny' } : thanks(sight)
}
