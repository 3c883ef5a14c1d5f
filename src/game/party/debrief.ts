import type { Suspect } from '../clues'
import { at } from '../lists'
import { turningAt } from '../passes'
import type { Role, Seat } from '../types'
import { tallyOf } from '../votes'
import { accepted, endingOf, isFalseClaim, reportOn } from './dispatch'
import { chameleonsAt, type Ending } from './rules'
import { suspects } from './suspects'
import { LAST_DISPATCH } from './turns'
import type { PartyFate, PartyRecord, PartyRecordedPass, PartyTurningPoint } from './types'

/** What the table could tell from a dispatch. */
export interface Proof {
  ending: Ending | null
  report: number | null
  /** Who gave the cards in its slots, in order of play. */
  givers: Seat[]
  /** By seat, from this dispatch and any before it. */
  suspects: Suspect[]
}

/** The passes of both dispatches, in order. */
export const allPasses = ({ dispatches }: PartyRecord) =>
  dispatches.flatMap(({ passes }, dispatch) => passes.map((pass) => ({ ...pass, dispatch })))

export function fateOfPass(pass: PartyRecordedPass): PartyFate {
  if (!pass.claim) return 'smoke'
  if (isFalseClaim(pass)) return pass.stance === 'agree' ? 'planted' : 'caught'
  return pass.stance === 'agree' ? 'filled' : 'burnt'
}

export const fates = (record: PartyRecord) => allPasses(record).map(fateOfPass)

/** By dispatch. */
export function proofsOf(record: PartyRecord): Proof[] {
  const seats = record.roles.length
  const passes = allPasses(record).map((pass) => ({ ...pass, stance: pass.stance ?? null, faceUp: true }))
  const facts = record.dispatches.map((dispatch) => ({
    ending: endingOf(dispatch.passes),
    report: reportOn(dispatch.passes),
    givers: accepted(dispatch.passes).map((pass) => pass.from),
  }))
  return facts.map((fact, index) => ({
    ...fact,
    suspects: suspects({ seats, chameleons: chameleonsAt(seats), passes, dispatches: facts.slice(0, index + 1) }),
  }))
}

function decidedByVote(record: PartyRecord): PartyTurningPoint {
  const tally = tallyOf(record)
  const most = Math.max(...tally)
  const leaderAmong = (role: Role) => tally.findIndex((votes, seat) => votes === most && record.roles[seat] === role)
  const chameleon = leaderAmong('chameleon')
  const agent = leaderAmong('agent')
  if (agent < 0) return { kind: 'unmasked', to: chameleon }
  return chameleon < 0 ? { kind: 'framed', to: agent } : { kind: 'deadlock', to: chameleon }
}

const KIND_OF_LAST_PASS = {
  filled: 'allTrue',
  burnt: 'burntOut',
  planted: 'liePlanted',
  caught: 'lieCaught',
  smoke: 'smokedOut',
} as const

export function turningPoint(record: PartyRecord): PartyTurningPoint {
  const second = at(record.dispatches, LAST_DISPATCH)
  if (record.dispatches.some(({ winner }) => winner !== second.winner)) return decidedByVote(record)
  const passes = allPasses(record)
  const spoiled = endingOf(second.passes) === 'sent' && second.winner === 'chameleons'
  const round = spoiled ? fates(record).lastIndexOf('planted') : passes.length - 1
  const pass = at(passes, round)
  return { ...turningAt(KIND_OF_LAST_PASS[fateOfPass(pass)], passes, round), dispatch: LAST_DISPATCH, rank: pass.claim }
}
