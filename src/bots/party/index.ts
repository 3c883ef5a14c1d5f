import type { PartyView } from '../../game'
import type { ModeBot } from '../mode-bot'
import { partyAction, passAtRandom } from './play'
import { partyRemark } from './talk'

export const partyBot: ModeBot<PartyView> = { act: partyAction, remark: partyRemark, passAtRandom }
