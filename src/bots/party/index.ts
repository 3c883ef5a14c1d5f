import { pick, type PartyView } from '../../game'
import type { ModeBot } from '../mode-bot'
import { randomAnswer, randomRemark } from '../random'
import { inPublic } from '../sight'

export const partyBot: ModeBot<PartyView> = {
  act: (_level, sight, legal, random) =>
    legal.type === 'pass' ? partyBot.passAtRandom(sight, legal, random) : randomAnswer(legal, random),
  remark: (_level, sight) => randomRemark(inPublic(sight)),

  passAtRandom(_sight, legal, random) {
    const claims = legal.cards.flatMap(({ card, claims }) => claims.map((claim) => ({ card, claim })))
    const choice = claims.length > 0 ? pick(claims, random) : { card: pick(legal.cards, random).card }
    return { type: 'pass', to: pick(legal.receivers, random), ...choice, signal: '' }
  },
}
