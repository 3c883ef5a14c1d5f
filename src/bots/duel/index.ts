import type { DuelView } from '../../game'
import type { ModeBot } from '../mode-bot'
import { randomPass } from '../random'
import { inPublic } from '../sight'
import { duelMind } from './answers'
import { duelAction } from './play'
import { duelRemark } from './talk'

export const duelBot: ModeBot<DuelView> = {
  act: duelAction,
  remark: (level, sight) => duelRemark(level, inPublic(sight)),
  mind: duelMind,
  passAtRandom: randomPass,
}
