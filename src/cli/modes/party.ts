import { allPasses, endingOf, fateOfPass, isFalseClaim, rankLabel, reportOn, voteWinnerOf } from '../../game'
import type { DispatchRecord, PartyRecord, PartyRecordedPass, Role } from '../../game'
import { faces, type Narrator } from '../replay-story'
import { AGENT_VOTES_RIGHT, meanOf, share } from '../simulate-measure'
import { counted } from '../wording'
import type { ModeCommands } from './commands'

const FATES = {
  filled: 'true, fills the slot',
  burnt: 'true, burnt',
  planted: 'a lie, fills the slot',
  caught: 'a lie, caught',
  smoke: 'a smoke screen',
}

function fateOf(pass: PartyRecordedPass): string {
  const fate = FATES[fateOfPass(pass)]
  return pass.claim ? `claimed as ${rankLabel(pass.claim)}, ${fate}` : fate
}

function outcomeOf({ passes }: DispatchRecord): string {
  const report = reportOn(passes)
  if (report !== null) return `HQ reports ${counted(report, 'true card', 'true cards')}.`
  return endingOf(passes) === 'caught' ? 'A lie is turned up.' : 'Too few passes are left.'
}

function story(record: PartyRecord, narrator: Narrator): string[][] {
  const roles = record.roles.map((role, seat) => `${narrator.name(seat)}: ${role}`)
  const dispatches = record.dispatches.map((dispatch, index) => [
    `Dispatch ${index + 1}. Keywords: ${faces(dispatch.keywords)}`,
    ...dispatch.hands.map((hand, seat) => `${narrator.name(seat)} is dealt ${faces(hand)}`),
    ...dispatch.passes.flatMap((pass, round) => narrator.pass(pass, round, fateOf(pass))),
    `${outcomeOf(dispatch)} The ${dispatch.winner} take the dispatch.`,
  ])
  const outcome = `The ${voteWinnerOf(record)} take the vote. The ${record.winner} win.`
  return [roles, ...dispatches, [...narrator.votes(record.votes), outcome]]
}

const claimsWith = (end: 'from' | 'to', role: Role, record: PartyRecord) =>
  allPasses(record).filter((pass) => pass.claim && record.roles[pass[end]] === role)

export const party: ModeCommands<PartyRecord> = {
  title: 'Party',
  story,
  measures: () => [
    share('agentsWin', 'Agents win', ({ winner }) => Number(winner === 'agents')),
    share('voteDecides', 'The vote decides', ({ dispatches: [first, second] }) =>
      Number(first?.winner !== second?.winner),
    ),
    share('claimsFalse', "Chameleons' claims false", (record) =>
      meanOf(claimsWith('from', 'chameleon', record), isFalseClaim),
    ),
    share('agentsDisagree', 'Agents disagree', (record) =>
      meanOf(claimsWith('to', 'agent', record), ({ stance }) => stance === 'disagree'),
    ),
    AGENT_VOTES_RIGHT,
  ],
}
