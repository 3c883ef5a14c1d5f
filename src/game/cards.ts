export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const
export const SUITS = ['S', 'H', 'D', 'C'] as const

export type Rank = (typeof RANKS)[number]
export type Suit = (typeof SUITS)[number]
export type Card = `${Rank}${Suit}`

export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`))
export const HAND_SIZE = 4
export const KEYWORD_COUNT = 3

export const rankOf = (card: Card) => card[0] as Rank
export const suitOf = (card: Card) => card[1] as Suit

/** A rank as it is printed on a card. */
export const rankLabel = (rank: Rank) => (rank === 'T' ? '10' : rank)

export function isKeyCard(card: Card, keywords: readonly Card[]): boolean {
  return keywords.some((keyword) => rankOf(keyword) === rankOf(card))
}
