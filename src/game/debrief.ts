import { isKeyCard, rankOf, type Rank } from './cards'
import { isLie, opponent } from './duel'
import { delivered, getsThrough, ROUNDS_A_LAP } from './four'
import { at } from './lists'
import { MODES } from './modes'
import type { GameRecord } from './record'
import type { Seat } from './types'

/** What became of a pass, once the roles are known. */
export type Fate = 'through' | 'again' | 'swallowed' | 'decoy' | 'noKey' | 'lie' | 'truth'

/** The moment that decided a game. `round` counts from 0. */
export interface TurningPoint {
  kind:
    | ('exposed' | 'completed' | 'swallowed' | 'decoy' | 'unsent' | 'spotted' | 'unspotted')
    | ('caught' | 'slipped' | 'sensed' | 'forgiven' | 'wronged' | 'honest' | 'accused' | 'fooled')
  round?: number
  lap?: number
  from?: Seat
  to?: Seat
  rank?: Rank
}

const chameleonOf = (record: GameRecord) => record.roles.indexOf('chameleon')

export const deliveredIn = (record: GameRecord, rounds = record.passes.length, chameleon = chameleonOf(record)) =>
  delivered(record.passes.slice(0, rounds), record.keywords, chameleon)

/** By pass; null where the rules give a pass no fate. */
export function fatesOf(record: GameRecord): (Fate | null)[] {
  const chameleon = chameleonOf(record)
  return record.passes.map((pass, round) => {
    if (record.mode === 'duel') return pass.claim ? (isLie(pass, record.keywords) ? 'lie' : 'truth') : null
    if (!isKeyCard(pass.card, record.keywords)) return 'noKey'
    if (!getsThrough(pass, record.keywords, chameleon)) return pass.from === chameleon ? 'decoy' : 'swallowed'
    return deliveredIn(record, round).includes(rankOf(pass.card)) ? 'again' : 'through'
  })
}

/** By report and seat: what HQ would have said were that seat the chameleon, and whether every report so far fits. */
export function suspectsOf(record: GameRecord): { wouldSay: number; possible: boolean }[][] {
  const reports = record.reports ?? []
  const wouldSay = (lap: number, seat: Seat) => deliveredIn(record, (lap + 1) * ROUNDS_A_LAP, seat).length
  return reports.map((_, lap) =>
    record.roles.map((_role, seat) => ({
      wouldSay: wouldSay(lap, seat),
      possible: reports.slice(0, lap + 1).every((report, earlier) => report === wouldSay(earlier, seat)),
    })),
  )
}

function atRound(kind: TurningPoint['kind'], record: GameRecord, round: number): TurningPoint {
  const { from, to, card } = at(record.passes, round)
  return { kind, round, from, to, rank: rankOf(card) }
}

function turningPointOfFour(record: GameRecord): TurningPoint {
  const rightVotes = record.votes?.filter((vote) => vote === chameleonOf(record)).length ?? 0
  if (record.passes.length === ROUNDS_A_LAP) return { kind: rightVotes > 0 ? 'spotted' : 'unspotted' }

  const fates = fatesOf(record)
  const missing = record.keywords.map(rankOf).filter((rank) => !deliveredIn(record).includes(rank))
  if (missing.length === 0) {
    const lap = suspectsOf(record).findIndex((seats) => seats.filter(({ possible }) => possible).length === 1)
    return lap >= 0 && rightVotes === record.roles.length - 1
      ? { kind: 'exposed', lap, round: (lap + 1) * ROUNDS_A_LAP - 1 }
      : atRound('completed', record, fates.lastIndexOf('through'))
  }
  const round = record.passes.findLastIndex((pass) => missing.includes(rankOf(pass.card)))
  if (round < 0) return { kind: 'unsent', rank: missing[0] }
  return atRound(fates[round] === 'decoy' ? 'decoy' : 'swallowed', record, round)
}

function turningPointOfDuel(record: GameRecord): TurningPoint {
  const accuses = (seat: Seat) => record.calls?.[seat]?.verdict === 'accuse'
  if (!MODES.duel.hasClaims(record.rules)) {
    const agent = record.roles.indexOf('agent')
    return { kind: accuses(agent) ? 'accused' : 'fooled', from: agent }
  }
  const lies = record.passes.flatMap((pass, round) => {
    if (!isLie(pass, record.keywords)) return []
    const seen = pass.stance === 'disagree'
    return [atRound(accuses(pass.to) ? (seen ? 'caught' : 'sensed') : seen ? 'forgiven' : 'slipped', record, round)]
  })
  // A trusted chameleon scores most, so that is what decided the game where there is one.
  const [weightiest] = ['forgiven', 'slipped', 'caught', 'sensed'].flatMap((kind) =>
    lies.filter((lie) => lie.kind === kind),
  )
  const accuser = record.roles.findIndex((_, seat) => accuses(seat))
  return weightiest ?? (accuser < 0 ? { kind: 'honest' } : { kind: 'wronged', from: accuser, to: opponent(accuser) })
}

export const turningPointOf = (record: GameRecord) =>
  record.mode === 'four' ? turningPointOfFour(record) : turningPointOfDuel(record)
