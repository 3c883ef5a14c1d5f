import { isKeyCard, rankOf } from '../cards'
import { turningAt } from '../passes'
import { rightVoters } from '../votes'
import { countAfter, deliveredIn, getsThrough } from './delivery'
import { ROUNDS_A_LAP, SEATS } from './rules'
import type { FourFate, FourRecord, FourTurningPoint } from './types'

export function fates(record: FourRecord): FourFate[] {
  const chameleon = record.roles.indexOf('chameleon')
  return record.passes.map((pass, round) => {
    if (!isKeyCard(pass.card, record.keywords)) return 'noKey'
    if (!getsThrough(pass, record.keywords, chameleon)) return pass.from === chameleon ? 'decoy' : 'swallowed'
    return deliveredIn(record, round).includes(rankOf(pass.card)) ? 'again' : 'through'
  })
}

/** By report and seat: what HQ would have said were that seat the chameleon, and whether every report so far fits. */
export function suspectsOf(record: FourRecord): { wouldSay: number; possible: boolean }[][] {
  const { reports, roles } = record
  return reports.map((_, lap) =>
    roles.map((_role, seat) => ({
      wouldSay: countAfter(lap, record, seat),
      possible: reports.slice(0, lap + 1).every((report, earlier) => report === countAfter(earlier, record, seat)),
    })),
  )
}

export function turningPoint(record: FourRecord): FourTurningPoint {
  const { passes, keywords } = record
  const rightVotes = rightVoters(record).length
  if (passes.length === ROUNDS_A_LAP) return { kind: rightVotes > 0 ? 'spotted' : 'unspotted' }

  const missing = keywords.map(rankOf).filter((rank) => !deliveredIn(record).includes(rank))
  if (missing.length === 0) {
    const lap = suspectsOf(record).findIndex((seats) => seats.filter(({ possible }) => possible).length === 1)
    if (lap >= 0 && rightVotes === SEATS - 1) return { kind: 'exposed', lap, round: (lap + 1) * ROUNDS_A_LAP - 1 }
    return turningAt('completed', passes, fates(record).lastIndexOf('through'))
  }
  const round = passes.findLastIndex((pass) => missing.includes(rankOf(pass.card)))
  if (round < 0) return { kind: 'unsent', rank: missing[0] }
  return turningAt(fates(record)[round] === 'decoy' ? 'decoy' : 'swallowed', passes, round)
}
