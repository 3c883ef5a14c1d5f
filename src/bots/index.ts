import { pick, ROLES, VERDICTS } from '../game'
import type { Action, BotLevel, GameRecord, GameView, Phrase, Random, Seat } from '../game'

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

/** A legal action, for a seat whose move it is. */
export function chooseAction(_level: BotLevel, { view }: Sight, random: Random): Action {
  const legal = view.you?.legal
  switch (legal?.type) {
    case 'pass': {
      const { card, claims } = pick(legal.cards, random)
      return { type: 'pass', card, signal: { key: 'trustMe' }, claim: claims.length ? pick(claims, random) : undefined }
    }
    case 'stance':
      return { type: 'stance', stance: pick(legal.stances, random) }
    case 'vote':
      return { type: 'vote', target: pick(legal.targets, random) }
    case 'call':
      return { type: 'call', role: pick(ROLES, random), verdict: pick(VERDICTS, random) }
    case undefined:
      throw new Error('A bot was asked to act out of turn')
  }
}

/**
 * What a bot says now, if anything. A table asks each bot in turn after the deal, every action and
 * every remark, and no bot acts until all are silent, so a bot must run out of things to say.
 */
export function chooseRemark(_level: BotLevel, _sight: Sight, _random: Random): Phrase | null {
  return null
}
