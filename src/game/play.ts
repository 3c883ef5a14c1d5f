import { at, range } from './lists'
import { MODES } from './modes'
import { isComplete } from './phrases'
import { CLAIMS, ok, refuse, STANCES } from './types'
import type { Action, Deal, Decision, Game, Legal, Phase, Result, Route, RuleRefusal, Seat, Stance } from './types'

type Outcome = Result<Game, RuleRefusal>

export const modeOf = (game: Game) => MODES[game.deal.mode]

export function startGame(deal: Deal): Game {
  return { deal, hands: deal.hands, passes: [], decisions: deal.roles.map(() => null) }
}

export function phaseOf(game: Game): Phase {
  if (game.passes.at(-1)?.stance === null) return 'stance'
  if (game.passes.length < modeOf(game).rounds(game.deal.rules)) return 'pass'
  return game.decisions.includes(null) ? 'decide' : 'over'
}

/** Counts passes and stances. All votes share one step, so that simultaneous ones all count. */
export function stepOf(game: Game): number {
  const phase = phaseOf(game)
  return game.passes.length * 2 - Number(phase === 'stance') + Number(phase === 'over')
}

/** The pass being chosen or answered. */
export function routeOf(game: Game): Route | null {
  const round = Math.floor(stepOf(game) / 2)
  const mode = modeOf(game)
  return round < mode.rounds(game.deal.rules) ? mode.route(game.deal, round) : null
}

export function waitingFor(game: Game): Seat[] {
  const route = routeOf(game)
  if (route) return [phaseOf(game) === 'pass' ? route.from : route.to]
  return range(game.decisions.length).filter((seat) => !game.decisions[seat])
}

export function legalFor(game: Game, seat: Seat): Legal | null {
  if (!waitingFor(game).includes(seat)) return null
  const mode = modeOf(game)
  switch (phaseOf(game)) {
    case 'pass':
      return {
        type: 'pass',
        signalRequired: !mode.hasClaims(game.deal.rules),
        cards: at(game.hands, seat).map((card) => ({
          card,
          claims: CLAIMS.filter((claim) => !mode.refuseClaim(game, seat, card, claim)),
        })),
      }
    case 'stance':
      return { type: 'stance', stances: STANCES.filter((stance) => !mode.refuseStance(game, seat, stance)) }
    default:
      return mode.decision(seat)
  }
}

/** The game after an action, or why the action is refused. The game given is never changed. */
export function play(game: Game, seat: Seat, action: Action): Outcome {
  const phase = phaseOf(game)
  if (phase === 'over') return refuse('game-over')
  if (game.decisions[seat]) return refuse('already-decided')
  if (!waitingFor(game).includes(seat)) return refuse('not-your-turn')
  if (action.type === 'pass') return phase === 'pass' ? pass(game, action) : refuse('wrong-action')
  if (action.type === 'stance') return phase === 'stance' ? answer(game, action.stance) : refuse('wrong-action')
  return phase === 'decide' ? decide(game, seat, action) : refuse('wrong-action')
}

function pass(game: Game, { card, signal, claim }: Extract<Action, { type: 'pass' }>): Outcome {
  const mode = modeOf(game)
  const { from, to } = mode.route(game.deal, game.passes.length)
  const claims = mode.hasClaims(game.deal.rules)
  if (!at(game.hands, from).includes(card)) return refuse('card-not-held')
  if (typeof signal !== 'string' && !isComplete(signal, mode.seats)) return refuse('bad-phrase')
  if (typeof signal === 'string' && !claims && !signal.trim()) return refuse('signal-required')
  if (claims && !claim) return refuse('claim-required')
  const refusal = claim && mode.refuseClaim(game, from, card, claim)
  if (refusal) return refuse(refusal)
  return ok({
    ...game,
    hands: game.hands.with(
      from,
      at(game.hands, from).filter((held) => held !== card),
    ),
    passes: [...game.passes, { from, to, card, signal, ...(claim && { claim }), stance: null }],
  })
}

function answer(game: Game, stance: Stance): Outcome {
  const round = game.passes.length - 1
  const last = at(game.passes, round)
  const refusal = modeOf(game).refuseStance(game, last.to, stance)
  if (refusal) return refuse(refusal)
  return ok({
    ...game,
    hands: game.hands.with(last.from, [...at(game.hands, last.from), at(game.deal.deck, round)]),
    passes: game.passes.with(round, { ...last, stance }),
  })
}

function decide(game: Game, seat: Seat, decision: Decision): Outcome {
  const legal = modeOf(game).decision(seat)
  if (legal.type !== decision.type) return refuse('wrong-action')
  if (legal.type === 'vote' && decision.type === 'vote' && !legal.targets.includes(decision.target)) {
    return refuse('bad-vote')
  }
  return ok({ ...game, decisions: game.decisions.with(seat, decision) })
}
