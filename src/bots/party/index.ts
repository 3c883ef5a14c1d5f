import type { PartyView } from '../../game'
import type { ModeBot } from '../mode-bot'
import { partyMind } from './answers'
import { partyAction, passAtRandom } from './play'
import { partyRemark } from './talk'

export const partyBot: ModeBot<PartyView> = { act: partyAction, remark: partyRemark, mind: partyMind, passAtRandom }
