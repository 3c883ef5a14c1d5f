import { KEYWORD_COUNT, range, rankOf, type Card, type Rank } from '../../game'

/**
 * Key cards counted by keyword, one hexadecimal digit each: 0x201 is one of the first keyword and two of
 * the third. Piles add and subtract as numbers, which is what lets the expert search in a millisecond.
 * A pile with no digit above 1 serves as a set of keywords, and a pile of one as a card.
 */
export type Pile = number

export const SAFE: Pile = 0
export const KEY_CARDS: readonly Pile[] = range(KEYWORD_COUNT).map((keyword) => 16 ** keyword)
export const ONE_OF_EACH: Pile = 0x111
export const ALL_KEY_CARDS: Pile = 0x333

export const countOf = (pile: Pile, card: Pile) => (pile & (card * 15)) / card
export const has = (pile: Pile, card: Pile) => (pile & (card * 15)) !== 0
export const sizeOf = (pile: Pile) => (pile & 15) + ((pile >> 4) & 15) + (pile >> 8)
export const keywordsIn = (pile: Pile): Pile => (pile | (pile >> 1) | (pile >> 2)) & ONE_OF_EACH
export const without = (pile: Pile, card: Pile): Pile => (has(pile, card) ? pile - card : pile)

/** Ranks that are no keyword count for nothing. */
export function pileOfRanks(ranks: readonly Rank[], keywords: readonly Card[]): Pile {
  return ranks.reduce((pile, rank) => pile + (KEY_CARDS[keywords.findIndex((card) => rankOf(card) === rank)] ?? 0), 0)
}

export const pileOf = (cards: readonly Card[], keywords: readonly Card[]) => pileOfRanks(cards.map(rankOf), keywords)

/** In the keywords' order, whatever the order of the hand. */
export function ranksIn(pile: Pile, keywords: readonly Card[]): Rank[] {
  return keywords.filter((_, keyword) => has(pile, 16 ** keyword)).map(rankOf)
}
