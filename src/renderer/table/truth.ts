import { isLie, type Card, type PassView } from '../../game'

export type ShownPass = Omit<PassView, 'faceUp'> & { faceUp?: boolean }

/** A lie that everyone can see. The courier's own, while it lies face down, is not pointed out. */
export const isExposed = ({ faceUp, card, claim }: ShownPass, keywords: readonly Card[]) =>
  faceUp === true && card !== null && isLie({ card, claim }, keywords)
