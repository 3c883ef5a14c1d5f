import { at, PARTY_SCORES, range, rolesWith, sum, voteWinnerOf, type PartyView, type Seat } from '../../game'
import { tableDie } from '../voice'
import type { Team } from './evidence'
import { opinionsIn } from './hearsay'
import { suspicionFrom, type Reading } from './suspicion'

/** The chance that the vote decides the game: that each side has one dispatch, though a report may be to come. */
function chanceToDecide({ score: [first, second] }: PartyView, { allTrue }: Team): number {
  if (second) return Number(first !== second)
  return first === 'agents' ? 1 - allTrue : allTrue
}

const stakeUnder = (view: PartyView, team: Team) => chanceToDecide(view, team) * PARTY_SCORES['agents-won']

/** The seats as an onlooker would vote for them, best first. Every bot breaks ties alike. */
function ranking(reading: Reading): Seat[] {
  const { view } = reading.table
  const { seats } = view
  const byPoints = (team: Team) => ({
    ...team,
    weight: team.weight * (PARTY_SCORES['right-vote'] + stakeUnder(view, team)),
  })
  const suspicion = suspicionFrom({ ...reading, teams: reading.teams.map(byPoints) }, null)
  const first = tableDie(reading.table, seats)
  const inTurn = range(seats).map((place) => (first + place) % seats)
  return inTurn.sort((a, b) => at(suspicion, b) - at(suspicion, a))
}

/** By seat, the votes to expect: each as it has spoken, or else for the table's suspect, but never for a partner. */
function likelyVotes(preferences: readonly Seat[][], chameleons: readonly Seat[]): Seat[] {
  return preferences.map((targets, voter) => {
    const spared = chameleons.includes(voter) ? chameleons : [voter]
    return targets.find((target) => !spared.includes(target)) ?? voter
  })
}

/**
 * The other seats, by the points that an agent here could expect from voting for them, best first. Agents who split
 * their votes between two chameleons lose, so this is not always the order of suspicion.
 */
export function targetsInOrder(reading: Reading): Seat[] {
  const { table, teams } = reading
  const { view, seat } = table
  const crowd = ranking(reading)
  const accusations = opinionsIn(table).filter(({ trusts }) => !trusts)
  const preferences = range(view.seats).map((voter) => {
    const named = accusations.findLast(({ by }) => by === voter)
    return named ? [named.about, ...crowd] : crowd
  })

  const cases = teams
    .filter(({ seats }) => !seats.includes(seat))
    .map((team) => ({
      ...team,
      stake: stakeUnder(view, team),
      roles: rolesWith(team.seats, view.seats),
      votes: likelyVotes(preferences, team.seats),
    }))
  const pointsFor = (target: Seat) =>
    sum(
      cases.map(({ seats, weight, stake, roles, votes }) => {
        if (!seats.includes(target)) return 0
        const takesVote = voteWinnerOf({ roles, votes: votes.with(seat, target) }) === 'agents'
        return weight * (PARTY_SCORES['right-vote'] + (takesVote ? stake : 0))
      }),
    )
  const points = range(view.seats).map(pointsFor)
  return crowd.filter((target) => target !== seat).sort((a, b) => at(points, b) - at(points, a))
}

/** A chameleon's best vote is for the agent whom the table suspects most. */
export const scapegoat = (reading: Reading, chameleons: readonly Seat[]) =>
  at(
    ranking(reading).filter((target) => !chameleons.includes(target)),
    0,
  )
