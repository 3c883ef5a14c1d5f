import { deedsOfVote, type Deed } from '../deeds'
import { fates } from './debrief'
import { isMissionComplete } from './delivery'
import type { FourRecord } from './types'

export function deeds(record: FourRecord): Deed[] {
  const fateOf = fates(record)
  const weight = isMissionComplete(record) ? 0.3 : 0.8
  const decoys = record.passes
    .filter((_, round) => fateOf[round] === 'decoy')
    .map(({ from, to, card }): Deed => ({ kind: 'decoyed', seat: from, other: to, card, weight }))
  return [...decoys, ...deedsOfVote(record)]
}
