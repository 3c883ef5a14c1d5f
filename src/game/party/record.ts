import { award, pointsFrom } from '../awards'
import { at } from '../lists'
import { recordOfPass } from '../passes'
import type { Role } from '../types'
import { rightVoters, seatsWith, tallyOf, votesIn, type Ballot } from '../votes'
import { passesIn, winnerOf } from './dispatch'
import { PARTY_SCORES, type Side } from './rules'
import type { DispatchRecord, PartyAward, PartyGame, PartyRecord } from './types'

/** The agents take the vote if a chameleon has more votes than any agent. */
export function voteWinnerOf(ballot: Ballot): Side {
  const tally = tallyOf(ballot)
  const most = (role: Role) => Math.max(...seatsWith(role, ballot.roles).map((seat) => at(tally, seat)))
  return most('chameleon') > most('agent') ? 'agents' : 'chameleons'
}

/** Who took the first dispatch, the second and the vote. */
export function scoreOf(played: Pick<PartyRecord, 'roles' | 'votes' | 'dispatches'>): Side[] {
  return [...played.dispatches.map(({ winner }) => winner), voteWinnerOf(played)]
}

export function awardsOf(played: Omit<PartyRecord, 'points'>): PartyAward[] {
  const agents = seatsWith('agent', played.roles)
  const chameleons = seatsWith('chameleon', played.roles)
  return [
    ...award(PARTY_SCORES, 'agents-won', played.winner === 'agents' ? agents : []),
    ...award(PARTY_SCORES, 'chameleons-won', played.winner === 'chameleons' ? chameleons : []),
    ...award(PARTY_SCORES, 'right-vote', rightVoters(played)),
    ...award(PARTY_SCORES, 'took-vote', voteWinnerOf(played) === 'chameleons' ? chameleons : []),
  ]
}

export function record(game: PartyGame): PartyRecord {
  const { rules, roles } = game.deal
  const votes = votesIn(game.decisions)
  const dispatches = game.deal.dispatches.map(({ keywords, hands }, index): DispatchRecord => {
    const made = passesIn(game, index)
    const passes = made.map((pass) => ({ ...recordOfPass(pass), ...(pass.stance && { stance: pass.stance }) }))
    return { keywords, hands, passes, winner: winnerOf(made) }
  })
  const score = scoreOf({ roles, votes, dispatches })
  const takenByAgents = score.filter((side) => side === 'agents').length
  const winner: Side = takenByAgents > score.length / 2 ? 'agents' : 'chameleons'
  const played = { format: 2, mode: 'party', rules, roles, dispatches, votes, winner } as const
  return { ...played, points: pointsFrom(awardsOf(played), roles.length) }
}
