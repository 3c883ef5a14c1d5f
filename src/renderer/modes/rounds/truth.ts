import { isLie, type Card, type PassView } from '../../../game'

export type ShownPass = Omit<PassView, 'faceUp'> & { faceUp?: boolean }

/** What everyone can see of a claim. The courier's own, while it lies face down, is not pointed out. */
export function truthOf({ faceUp, card, claim }: ShownPass, keywords: readonly Card[]): 'lie' | 'truth' | null {
  if (!faceUp || !card || !claim) return null
  return isLie({ card, claim }, keywords) ? 'lie' : 'truth'
}
