import type { Card } from './cards'
import { at } from './lists'
import { legalFor, modeOf, phaseOf, routeOf, stepOf, waitingFor } from './play'
import { recordOf, type GameRecord } from './record'
import type { Award, Decision, Game, Legal, ModeName, Pass, Phase, Role, Route, Rules, Seat } from './types'

export interface PassView extends Omit<Pass, 'card'> {
  /** Null for a face-down card that this seat did not send. */
  card: Card | null
  /** Whether everyone can see the card. A courier knows their own even when it is not. */
  faceUp: boolean
}

export interface OwnView {
  seat: Seat
  role: Role
  hand: Card[]
  /** 1 to 4, where 1 is A; null in the Duel. */
  mission: number | null
  legal: Legal | null
  decision: Decision | null
}

export interface GameView {
  mode: ModeName
  rules: Rules
  keywords: Card[]
  phase: Phase
  step: number
  rounds: number
  route: Route | null
  waitingFor: Seat[]
  /** By seat, null while secret; empty in the Duel. */
  missions: (number | null)[]
  passes: PassView[]
  reports: number[]
  /** Null for an onlooker. */
  you: OwnView | null
  /** Released when the last decision is in. */
  result: { record: GameRecord; awards: Award[] } | null
}

/** The one door by which a game leaves the host: built field by field from what `seat` may know. */
export function viewFor(game: Game, seat: Seat | null): GameView {
  const { deal } = game
  const mode = modeOf(game)
  const phase = phaseOf(game)
  const route = routeOf(game)
  const missions = mode.missions(deal)
  const involves = (holder: Seat, pass: Route | null) => pass?.from === holder || pass?.to === holder
  return {
    mode: deal.mode,
    rules: deal.rules,
    keywords: deal.keywords,
    phase,
    step: stepOf(game),
    rounds: mode.rounds(deal.rules),
    route,
    waitingFor: waitingFor(game),
    missions: missions.map((mission, holder) =>
      involves(holder, route) || game.passes.some((pass) => involves(holder, pass)) ? mission : null,
    ),
    passes: game.passes.map((pass) => {
      const faceUp = phase === 'over' || mode.isFaceUp(deal.rules, pass)
      return {
        from: pass.from,
        to: pass.to,
        card: faceUp || pass.from === seat ? pass.card : null,
        faceUp,
        signal: pass.signal,
        claim: pass.claim,
        stance: pass.stance,
      }
    }),
    reports: mode.reports(game),
    you:
      seat === null
        ? null
        : {
            seat,
            role: at(deal.roles, seat),
            hand: [...at(game.hands, seat)],
            mission: missions[seat] ?? null,
            legal: legalFor(game, seat),
            decision: game.decisions[seat] ?? null,
          },
    result: phase === 'over' ? { record: recordOf(game), awards: mode.awards(game) } : null,
  }
}
