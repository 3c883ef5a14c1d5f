import { recordOfPass, signalOf } from '../passes'
import { impossible, type Replayer } from '../replayer'
import type { Fault } from '../types'
import type { RecordedPass, RoundsGame, RoundsRecord } from './types'

export function recordOfRounds<Name>({ deal, passes }: RoundsGame<Name>): Omit<RoundsRecord<Name>, 'points'> {
  return {
    format: 1,
    mode: deal.mode,
    rules: deal.rules,
    keywords: deal.keywords,
    roles: deal.roles,
    hands: deal.hands,
    deck: deal.deck,
    passes: passes.flatMap((pass) => (pass.stance ? [{ ...recordOfPass(pass), stance: pass.stance }] : [])),
  }
}

export function replayRounds<Game extends RoundsGame>(
  replayer: Replayer<Game>,
  passes: readonly RecordedPass[],
): Fault | null {
  const { routes } = replayer.game
  for (const [index, pass] of passes.entries()) {
    const { from, to, card, claim, stance } = pass
    const route = routes[index]
    if (!route) return impossible('passes')
    if (route.from !== from || route.to !== to) return { field: 'passes', index, reason: 'wrong-route' }
    const refusedPass = replayer.play(from, { type: 'pass', card, signal: signalOf(pass), claim })
    const reason = refusedPass ?? replayer.play(to, { type: 'stance', stance })
    if (reason) return { field: 'passes', index, reason }
  }
  return passes.length < routes.length ? impossible('passes') : null
}
