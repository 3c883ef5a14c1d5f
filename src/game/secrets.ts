import type { Card } from './cards'
import { at } from './lists'
import { legalMoves, type GameInPlay, type Turns } from './turns'
import type { Role, Seat } from './types'

/** The part of a view that is one seat's alone. */
export function secretsOf<Game extends GameInPlay & { deal: { roles: Role[] } }, LegalPass>(
  turns: Turns<Game, LegalPass>,
  game: Game,
  seat: Seat,
  hand: readonly Card[],
) {
  return {
    seat,
    role: at(game.deal.roles, seat),
    hand: [...hand],
    legal: legalMoves(turns, game, seat),
    decision: game.decisions[seat] ?? null,
  }
}
