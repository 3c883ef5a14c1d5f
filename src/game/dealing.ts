import { DECK, HAND_SIZE, isKeyCard, KEYWORD_COUNT, rankOf, type Card } from './cards'
import { allDifferent, pick, range, shuffle, type Random } from './lists'
import type { Role } from './types'

export interface DealtCards {
  keywords: Card[]
  /** By seat. */
  hands: Card[][]
}

function drawKeywords(random: Random): Card[] {
  const keywords: Card[] = []
  while (keywords.length < KEYWORD_COUNT) {
    const otherRanks = DECK.filter((card) => !isKeyCard(card, keywords))
    keywords.push(pick(otherRanks, random))
  }
  return keywords
}

/** Draws the keywords, gives each seat its share of the key cards, and fills the hands from the rest. */
export function dealCards(shares: readonly number[], random: Random): DealtCards & { deck: Card[] } {
  const keywords = drawKeywords(random)
  const rest = DECK.filter((card) => !keywords.includes(card))
  const keyCards = shuffle(keyCardsIn(rest, keywords), random)
  const given = shares.map((share) => keyCards.splice(0, share))
  const taken = given.flat()
  const left = rest.filter((card) => !taken.includes(card))
  const deck = shuffle(left, random)
  const hands = given.map((cards) => shuffle([...cards, ...deck.splice(0, HAND_SIZE - cards.length)], random))
  return { keywords, hands, deck }
}

export const keyCardsIn = (cards: readonly Card[], keywords: readonly Card[]) =>
  cards.filter((card) => isKeyCard(card, keywords))

export const rolesWith = (chameleons: readonly number[], seats: number) =>
  range(seats).map((seat): Role => (chameleons.includes(seat) ? 'chameleon' : 'agent'))

export const areKeywords = (keywords: readonly Card[]) =>
  keywords.length === KEYWORD_COUNT && allDifferent(keywords.map(rankOf))

/** Whether every seat has a full hand of cards that are nowhere else. */
export function areHands({ keywords, hands }: DealtCards, seats: number): boolean {
  const full = hands.length === seats && hands.every((hand) => hand.length === HAND_SIZE)
  return full && allDifferent([...keywords, ...hands.flat()])
}
