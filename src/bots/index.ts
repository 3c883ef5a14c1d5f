import type { Action, BotLevel, Phrase, Random } from '../game'
import { duelAction } from './duel/play'
import { duelRemark } from './duel/talk'
import { fourAction, fourRemark } from './four'
import { randomAction, randomRemark } from './random'
import { inPublic, type Sight } from './sight'
import { worded } from './voice'

export type { Remark, Sight } from './sight'

/** A legal action, for a seat whose move it is. */
export function chooseAction(level: BotLevel, sight: Sight, random: Random): Action {
  const legal = sight.view.you?.legal
  if (!legal) throw new Error('A bot was asked to act out of turn')
  if (level === 'random') return randomAction(sight, legal, random)
  return (sight.view.mode === 'four' ? fourAction : duelAction)(level, sight, legal, random)
}

/**
 * What a bot says now, if anything. A table asks each bot in turn after the deal, every action and
 * every remark, and no bot acts until all are silent, so a bot must run out of things to say.
 */
export function chooseRemark(level: BotLevel, sight: Sight, random: Random): Phrase | null {
  const phrase = think(level, sight, random)
  return phrase && worded(inPublic(sight), phrase)
}

function think(level: BotLevel, sight: Sight, random: Random): Phrase | null {
  if (level === 'random') return randomRemark(inPublic(sight))
  return sight.view.mode === 'four' ? fourRemark(level, sight, random) : duelRemark(level, inPublic(sight))
}
