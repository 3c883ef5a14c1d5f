import { DECK, type Action, type Card, type RoundsDeal } from '../../../game'

export const KEYWORDS: Card[] = ['9H', 'QS', '5D']
export const AGREE: Action = { type: 'stance', stance: 'agree' }

/** A guided game's deal, with the cards that nobody holds as its deck. */
export function dealOf<Name extends 'four' | 'duel'>(
  deal: Omit<RoundsDeal<Name>, 'deck' | 'keywords' | 'rules'>,
): RoundsDeal<Name> {
  const rest = DECK.filter((card) => ![...KEYWORDS, ...deal.hands.flat()].includes(card))
  // Every fifth card, so that the draws do not come out in order.
  const deck = rest.sort((a, b) => (DECK.indexOf(a) % 5) - (DECK.indexOf(b) % 5))
  return { ...deal, rules: 'standard', keywords: KEYWORDS, deck }
}
