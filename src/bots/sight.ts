import type { GameRecord, GameView, OwnView, Phrase, Seat } from '../game'

/** A stock phrase said at the table, and the step of the game at which it was said. */
export interface Remark {
  seat: Seat
  step: number
  phrase: Phrase
}

/** All that a bot knows: its seat's view, this game's remarks, and the match's released records. */
export interface Sight {
  view: GameView
  talk: readonly Remark[]
  past: readonly GameRecord[]
}

/** A sight without the bot's role or hand. Whatever is chosen from it cannot give either away. */
export interface PublicSight extends Omit<Sight, 'view'> {
  view: Omit<GameView, 'you'>
  seat: Seat
}

export function ownView({ view }: Sight): OwnView {
  if (!view.you) throw new Error('A bot was given no seat')
  return view.you
}

export const inPublic = (sight: Sight): PublicSight => ({
  view: sight.view,
  talk: sight.talk,
  past: sight.past,
  seat: ownView(sight).seat,
})
