import { DECK, HAND_SIZE, isKeyCard, KEYWORD_COUNT, type Card } from './cards'
import { pick, range, shuffle, type Random } from './lists'

/** Draws the keywords, gives each seat `keyCardsEach` key cards, and fills the hands from the rest. */
export function dealCards(seats: number, keyCardsEach: number, random: Random) {
  const keywords: Card[] = []
  while (keywords.length < KEYWORD_COUNT) {
    keywords.push(
      pick(
        DECK.filter((card) => !isKeyCard(card, keywords)),
        random,
      ),
    )
  }
  const rest = DECK.filter((card) => !keywords.includes(card))
  const keyCards = shuffle(
    rest.filter((card) => isKeyCard(card, keywords)),
    random,
  )
  const given = range(seats).map(() => keyCards.splice(0, keyCardsEach))
  const taken = given.flat()
  const deck = shuffle(
    rest.filter((card) => !taken.includes(card)),
    random,
  )
  const hands = given.map((cards) => shuffle([...cards, ...deck.splice(0, HAND_SIZE - cards.length)], random))
  return { keywords, hands, deck }
}
