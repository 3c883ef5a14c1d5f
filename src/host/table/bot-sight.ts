import { type Sight } from '../../bots'
import { viewFor, type Seat } from '../../game'
import type { Match } from './match'
import type { TableState } from './state'

/** All that a bot in this seat may know. */
export function sightOf({ roster }: TableState, match: Match, seat: Seat): Sight {
  return {
    view: viewFor(match.game, seat),
    past: match.records.slice(0, match.gameNumber - 1),
    talk: match.remarks,
    avatars: match.players.map(({ avatar }) => avatar),
    bots: roster.bots.map((bot) => bot.seat),
    huddle: match.huddle,
  }
}
