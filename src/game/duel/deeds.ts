import type { Deed } from '../deeds'
import { at } from '../lists'
import { isLie, opponent } from './rules'
import type { DuelRecord } from './types'

export function deeds({ passes, keywords, roles, calls }: DuelRecord): Deed[] {
  const lies = passes
    .filter((pass) => isLie(pass, keywords))
    .map(({ from, to, card, stance }): Deed => {
      if (stance === 'disagree') return { kind: 'caughtLie', seat: to, other: from, card, weight: 0.6 }
      return { kind: 'lied', seat: from, other: to, card, weight: at(calls, to).verdict === 'trust' ? 0.9 : 0.3 }
    })
  const verdicts = calls.flatMap(({ verdict }, judge): Deed[] => {
    const seat = opponent(judge)
    if (roles[seat] === 'agent') return verdict === 'accuse' ? [{ kind: 'wronged', seat, count: 1, weight: 0.5 }] : []
    if (verdict === 'trust') return [{ kind: 'unsuspected', seat, weight: 1 }]
    // It is sharper to accuse with no lie in sight.
    const sawLie = lies.some((lie) => lie.kind === 'caughtLie' && lie.seat === judge)
    return [{ kind: 'spotted', seat: judge, other: seat, count: 1, weight: sawLie ? 0.1 : 0.8 }]
  })
  return [...lies, ...verdicts]
}
