import type { BotLevel, GameView, Phrase, Random, Seat } from '../../game'
import { duelMind } from '../duel/answers'
import { fourMind } from '../four/answers'
import { partyMind } from '../party/answers'
import { inPublic, type Sight } from '../sight'
import { withWording } from '../voice'
import { owesAnswer, type Line } from './addressing'
import type { Mind } from './mind'
import { huddleCase, reply } from './replies'

export type { Line }

function mindOf(level: BotLevel, sight: Sight<GameView>): Mind {
  const { view } = sight
  if (view.mode === 'four') return fourMind(level, { ...sight, view } as Sight<typeof view>)
  if (view.mode === 'duel') return duelMind(level, { ...sight, view } as Sight<typeof view>)
  return partyMind(level, { ...sight, view } as Sight<typeof view>)
}

/** A bot's answer to a person's line, if it owes one. A table asks every bot once for each line. */
export function chooseAnswer(level: BotLevel, sight: Sight, line: Line, random: Random): Phrase | null {
  const table = inPublic(sight)
  return owesAnswer(table, line) ? withWording(table, reply(level, table, mindOf(level, sight), line, random)) : null
}

/** Whom a bot points at in a huddle. One that votes at random has nobody to point at. */
export function choosePoint(level: BotLevel, sight: Sight): Seat | null {
  return level === 'random' ? null : mindOf(level, sight).suspect
}

/** What a bot has still to say for its pointing. */
export function chooseCase(level: BotLevel, sight: Sight): Phrase | null {
  return sight.huddle && level !== 'random' ? huddleCase(inPublic(sight), mindOf(level, sight)) : null
}
