import { at, type GameRecord, type Role } from '../../game'
import { nameless, playersIn, type MatchSummary, type NamedRecord, type Player } from '../../protocol'
import { playerAt, seatsOf } from '../table/roster'
import type { TableState } from '../table/state'
import type { StoredMatch } from './read-journal'

const playersOf = (state: TableState) => seatsOf(state).map((seat) => playerAt(state.roster, seat) ?? nameless(seat))

function withFigures(players: Player[], records: readonly GameRecord[]): MatchSummary['players'] {
  return players.map((player, seat) => {
    const figures = (role: Role) => {
      const games = records.filter((record) => record.roles[seat] === role)
      return {
        games: games.length,
        points: games.reduce((sum, { points }) => sum + at(points, seat), 0),
        wins: games.filter(({ points }) => at(points, seat) > Math.min(...points)).length,
      }
    }
    const [agent, chameleon] = [figures('agent'), figures('chameleon')]
    return { ...player, total: agent.points + chameleon.points, agent, chameleon }
  })
}

export function namedRecords({ played }: StoredMatch): NamedRecord[] {
  const players = playersOf(played)
  return (played.match?.records ?? []).map((record) => ({ ...record, players }))
}

export function summariseMatch(id: string, { at, state, played }: StoredMatch): MatchSummary {
  const records = played.match?.records ?? []
  const winners = played.match?.standings.winners
  const unfinished = state.match ? 'unfinished' : 'abandoned'
  return {
    id,
    table: state.id,
    reach: state.reach,
    at,
    mode: played.settings.mode,
    rules: played.settings.rules,
    status: winners ? 'finished' : unfinished,
    games: records.length,
    winners: winners ?? [],
    players: withFigures(playersOf(played), records),
  }
}

/** Imported games need not be one match, so the first stands for them all. */
export function summariseImport(id: string, importedAt: number, records: NamedRecord[]): MatchSummary {
  const first = at(records, 0)
  const { mode, rules } = first
  return {
    id,
    table: null,
    reach: 'local',
    at: Math.round(importedAt),
    mode,
    rules,
    status: 'imported',
    games: records.length,
    winners: [],
    players: withFigures(
      playersIn(first),
      records.filter((record) => record.mode === mode),
    ),
  }
}
