import type { Card } from './cards'
import { plainText, type Phrase } from './phrases'
import { modeOf } from './play'
import type { Call, Claim, Game, ModeName, Role, Route, Rules, Seat, Stance } from './types'

export interface RecordedPass extends Route {
  card: Card
  signal: string
  /** The stock phrase that `signal` spells out, if it was one. */
  phrase?: Phrase
  claim?: Claim
  stance: Stance
}

/** One finished game: the export format, described in docs/records.md. */
export interface GameRecord {
  format: 1
  mode: ModeName
  rules: Rules
  keywords: Card[]
  roles: Role[]
  missions?: number[]
  hands: Card[][]
  deck: Card[]
  passes: RecordedPass[]
  reports?: number[]
  votes?: Seat[]
  calls?: Call[]
  points: number[]
}

/** The record of a game that is over. */
export function recordOf(game: Game): GameRecord {
  const { deal, decisions } = game
  const mode = modeOf(game)
  const awards = mode.awards(game)
  const votes = decisions.flatMap((made) => (made?.type === 'vote' ? [made.target] : []))
  const calls = decisions.flatMap((made) => (made?.type === 'call' ? [{ role: made.role, verdict: made.verdict }] : []))
  return {
    format: 1,
    mode: deal.mode,
    rules: deal.rules,
    keywords: deal.keywords,
    roles: deal.roles,
    hands: deal.hands,
    deck: deal.deck,
    passes: game.passes.flatMap(({ from, to, card, signal, claim, stance }) => {
      const phrase = typeof signal === 'string' ? {} : { phrase: signal }
      return stance ? [{ from, to, card, signal: plainText(signal), ...phrase, ...(claim && { claim }), stance }] : []
    }),
    ...(deal.mode === 'four' ? { missions: mode.missions(deal), reports: mode.reports(game), votes } : { calls }),
    points: deal.roles.map((_, seat) =>
      awards.reduce((sum, award) => sum + (award.seat === seat ? award.points : 0), 0),
    ),
  }
}
