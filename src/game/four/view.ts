import { suspectsFrom, teamsOf, type Clue, type Suspect } from '../clues'
import { at } from '../lists'
import { viewOfPass } from '../passes'
import { routeInPlay } from '../rounds/turns'
import { secretsOf } from '../secrets'
import { progressOf } from '../turns'
import type { Seat } from '../types'
import { missionsOf } from './deal'
import { countAfter } from './delivery'
import { awardsOf, record } from './record'
import { SEATS } from './rules'
import { turns } from './turns'
import type { FourGame, FourShapes, FourView } from './types'

export function views(game: FourGame): FourShapes['viewParts'] {
  const { deal, routes, passes } = game
  const { phase, step, waitingFor } = progressOf(turns, game)
  const route = routeInPlay(game)
  const missions = missionsOf(deal)
  const begun = route ? [...passes, route] : passes
  const hasTakenPart = (holder: Seat) => begun.some(({ from, to }) => from === holder || to === holder)
  const released = phase === 'over' ? record(game) : null
  const you = (seat: Seat) =>
    Object.assign(secretsOf(turns, game, seat, at(game.hands, seat)), { mission: at(missions, seat) })
  return {
    common: {
      mode: 'four',
      rules: deal.rules,
      keywords: deal.keywords,
      phase,
      step,
      waitingFor,
      rounds: routes.length,
      route,
      missions: missions.map((mission, holder) => (hasTakenPart(holder) ? mission : null)),
      passes: passes.map((pass) => viewOfPass(pass, true, null)),
      reports: game.reports,
      result: released && { record: released, awards: awardsOf(released) },
    },
    own: (seat) => ({ you: seat === null ? null : you(seat) }),
  }
}

export function suspects({ keywords, passes, reports }: FourView): Suspect[] {
  const shown = passes.flatMap(({ from, to, card }) => (card ? [{ from, to, card }] : []))
  const clues = reports.map((count, lap): Clue => ({
    evidence: { kind: 'report', index: lap, count },
    fits: (chameleons) => countAfter(lap, { keywords, passes: shown }, at(chameleons, 0)) === count,
  }))
  return suspectsFrom(SEATS, teamsOf(SEATS, 1), clues)
}
