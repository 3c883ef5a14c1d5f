import {
  isComplete,
  misdeal,
  MODES,
  ok,
  phaseOf,
  play,
  recordOf,
  refuse,
  standingsOf,
  startGame,
  stepOf,
} from '../../game'
import type { Deal, Game, GameRecord, ModeName, Result, Standings } from '../../game'
import { LIMITS, type Reach, type Refusal, type Settings, type TalkLine } from '../../protocol'
import { newId, newInvite } from '../secrets'
import type { Entry, MatchEntry, Roster } from './entries'

/** For each person, so that nobody's chatter makes the table forget another's request. */
const REQUESTS_KEPT = 16

export interface Match {
  readonly id: string
  readonly gameNumber: number
  readonly game: Game
  readonly records: readonly GameRecord[]
  readonly standings: Standings
  /** The id of the first line of talk that belongs to this game. */
  readonly talkFrom: number
}

/** All of a table that outlives its host: the sum of its entries. */
export interface TableState {
  readonly id: string
  readonly title: string
  readonly reach: Reach
  readonly settings: Settings
  readonly roster: Roster
  readonly talk: readonly TalkLine[]
  /** By person, the latest that changed the table, each as the person's id, a space and the request's id. */
  readonly requests: ReadonlyMap<string, readonly string[]>
  readonly matchesStarted: number
  readonly match: Match | null
}

export const matchId = (table: string, number: number) => `${table}-${number}`
export const stepId = ({ id, gameNumber, game }: Match) => `${id}_${gameNumber}_${stepOf(game)}`
export const isRunning = ({ match }: TableState) => match !== null && match.standings.winners === null
export const nextLineId = ({ talk }: TableState) => (talk.at(-1)?.id ?? 0) + 1

export function newTable(reach: Reach, mode: ModeName, title = ''): TableState {
  return {
    id: newId(),
    title,
    reach,
    settings: { mode, rules: 'standard', length: MODES[mode].length.usual, timer: 0 },
    roster: { invite: newInvite(), people: [], bots: [] },
    talk: [],
    requests: new Map(),
    matchesStarted: 0,
    match: null,
  }
}

/** The table as it stood just before the match that a journal begins with. */
export function tableBefore({ table, settings, roster, number }: MatchEntry): TableState {
  return { ...table, settings, roster, talk: [], requests: new Map(), matchesStarted: number - 1, match: null }
}

/** The one way that a table changes, live and when a journal is read. */
export function apply(state: TableState, entry: Entry): Result<TableState, Refusal> {
  const changed = change(state, entry)
  if (!changed.ok) return changed
  const next = { ...state, ...changed.value }
  if ('roster' in entry && !isSeatable(next)) return refuse('bad-message')
  return ok(entry.request ? { ...next, requests: remember(next, entry.request) } : next)
}

function remember({ requests, roster }: TableState, request: string): TableState['requests'] {
  return new Map(
    roster.people.map(({ id }) => {
      const own = requests.get(id) ?? []
      return [id, request.startsWith(id) ? [...own.slice(1 - REQUESTS_KEPT), request] : own]
    }),
  )
}

/** Whether every seat named exists and has one holder, or one holder and a stand-in. */
function isSeatable({ roster, settings }: TableState): boolean {
  return [roster.people, roster.bots].every((holders) => {
    const seats = holders.flatMap(({ seat }) => seat ?? [])
    return new Set(seats).size === seats.length && seats.every((seat) => seat < MODES[settings.mode].seats)
  })
}

function change(state: TableState, entry: Entry): Result<Partial<TableState>, Refusal> {
  const { match, settings } = state
  const dealt = (deal: Deal) => ({ game: startGame(deal), talkFrom: nextLineId(state) })
  const fits = (deal: Deal) => deal.mode === settings.mode && deal.rules === settings.rules && !misdeal(deal)

  switch (entry.type) {
    case 'match': {
      if (!fits(entry.deal)) return refuse('bad-message')
      const id = matchId(state.id, entry.number)
      const standings = standingsOf(settings, [])
      return ok({
        matchesStarted: entry.number,
        match: { id, gameNumber: 1, records: [], standings, ...dealt(entry.deal) },
      })
    }
    case 'deal':
      if (!match || !isRunning(state) || phaseOf(match.game) !== 'over') return refuse('stale')
      if (!fits(entry.deal)) return refuse('bad-message')
      return ok({ match: { ...match, gameNumber: match.gameNumber + 1, ...dealt(entry.deal) } })
    case 'move': {
      if (!match) return refuse('no-match')
      const played = play(match.game, entry.seat, entry.action)
      if (!played.ok) return played
      const game = played.value
      if (phaseOf(game) !== 'over') return ok({ match: { ...match, game } })
      const records = [...match.records, recordOf(game)]
      return ok({ match: { ...match, game, records, standings: standingsOf(settings, records) } })
    }
    case 'talk': {
      const { seat, speech } = entry.line
      const { seats } = MODES[settings.mode]
      if ((seat ?? 0) >= seats || (typeof speech !== 'string' && !isComplete(speech, seats)))
        return refuse('bad-phrase')
      return ok({ talk: [...state.talk.slice(1 - LIMITS.talkKept), entry.line] })
    }
    case 'roster':
      return ok({ roster: entry.roster })
    case 'lobby':
      return ok({ settings: entry.settings, roster: entry.roster, match: null })
  }
}
