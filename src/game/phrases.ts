import { rankLabel, type Rank } from './cards'

/**
 * Stock phrases travel as keys, so that everyone reads them in their own language. The text here is
 * what a game record holds, and its placeholders say what a phrase must carry.
 * Journals store these keys: never rename or remove one.
 */
export const PHRASES = {
  hold: 'I hold {ranks}',
  holdNone: 'I hold no key card',
  send: 'Send {ranks}',
  suspect: 'I suspect {seat}',
  trust: 'I trust {seat}',
  keyword: 'This one is for HQ',
  safe: 'Just a safe card',
  trustMe: 'Trust me',
} as const

export type PhraseKey = keyof typeof PHRASES

export interface Phrase {
  key: PhraseKey
  /** Picks among a key's wordings, modulo however many the reader's language has. */
  variant?: number
  seat?: number
  ranks?: Rank[]
  count?: number
}

/** What a player says: their own text, or a stock phrase. */
export type Speech = string | Phrase

/** Whether a phrase carries all that its wording needs, about a seat that exists. */
export function isComplete(phrase: Phrase, seats: number): boolean {
  const needs = (slot: string) => PHRASES[phrase.key].includes(`{${slot}}`)
  if (phrase.seat === undefined ? needs('seat') : phrase.seat >= seats) return false
  if (needs('ranks') && !phrase.ranks?.length) return false
  return !needs('count') || phrase.count !== undefined
}

export function plainText(speech: Speech): string {
  if (typeof speech === 'string') return speech
  return PHRASES[speech.key]
    .replace('{ranks}', (speech.ranks ?? []).map(rankLabel).join(', '))
    .replace('{seat}', `seat ${speech.seat}`)
    .replace('{count}', `${speech.count}`)
}
