import { deedsOfVote, type Deed } from '../deeds'
import { allPasses, fateOfPass } from './debrief'
import type { PartyRecord } from './types'

export function deeds(record: PartyRecord): Deed[] {
  const claims = allPasses(record).flatMap((pass): Deed[] => {
    const { from, to, card } = pass
    // Between two chameleons a lie takes no nerve, and turning it up no insight.
    if (record.roles[to] === 'chameleon') return []
    const fate = fateOfPass(pass)
    if (fate === 'caught') return [{ kind: 'caughtLie', seat: to, other: from, card, weight: 0.9 }]
    const weight = record.winner === 'chameleons' ? 0.9 : 0.5
    return fate === 'planted' ? [{ kind: 'lied', seat: from, other: to, card, weight }] : []
  })
  return [...claims, ...deedsOfVote(record)]
}
