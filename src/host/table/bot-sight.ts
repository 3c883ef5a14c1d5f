import { hear, type Line, type Sight } from '../../bots'
import { rankOf, viewFor, type Seat } from '../../game'
import type { TalkLine } from '../../protocol'
import type { Match } from './match'
import { botAt } from './roster'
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

/** What the bots make of a player's line. Nothing, where there are no bots or the speaker does not play. */
export function heardIn({ match, roster, talk }: TableState, line: TalkLine): Line | undefined {
  const { seat, speech } = line
  if (!match || seat === null || line.person === null || roster.bots.length === 0) return undefined
  if (typeof speech !== 'string') return { seat, to: null, meaning: speech }
  const previous = talk.findLast((other) => other.seat !== null && other.seat !== seat)
  const isOfThisGame = previous?.match === match.id && previous.gameNumber === match.gameNumber
  const heard = hear(speech, {
    speaker: seat,
    seats: match.players.map(({ name, avatar }, place) => ({ name, avatar, bot: botAt(roster, place) !== undefined })),
    keywords: viewFor(match.game, null).keywords.map(rankOf),
    lastSpeaker: (isOfThisGame ? previous.seat : null) ?? undefined,
  })
  return { ...heard, seat }
}
