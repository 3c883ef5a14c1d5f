import type { Action, BotLevel, GameView, Phrase, Random } from '../game'
import type { Mind } from './answers/mind'
import type { Sight } from './sight'

/** The levels that think. A random bot only needs a mode to tell it what a pass is made of. */
export type Level = Exclude<BotLevel, 'random'>

type LegalIn<View extends GameView> = NonNullable<NonNullable<View['you']>['legal']>

/** How bots play one mode. */
export interface ModeBot<View extends GameView> {
  act(level: Level, sight: Sight<View>, legal: LegalIn<View>, random: Random): Action
  remark(level: Level, sight: Sight<View>, random: Random): Phrase | null
  /** What it answers people with, at any level. */
  mind(level: BotLevel, sight: Sight<View>): Mind
  passAtRandom(sight: Sight<View>, legal: Extract<LegalIn<View>, { type: 'pass' }>, random: Random): Action
}
