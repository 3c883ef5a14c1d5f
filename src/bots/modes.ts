import type { GameView } from '../game'
import { duelBot } from './duel'
import { fourBot } from './four'
import type { ModeBot } from './mode-bot'
import { partyBot } from './party'
import type { Sight } from './sight'

const BOTS = { four: fourBot, duel: duelBot, party: partyBot }

export const botFor = ({ view }: Sight): ModeBot<GameView> => BOTS[view.mode]
