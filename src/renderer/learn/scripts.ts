import { at, DECK, isKeyCard, isLie, stepOf } from '../../game'
import type { Action, Card, Deal, Game, ModeName, PhraseKey } from '../../game'
import type { MessageKey } from '../locales/messages'

/** Something that the coach says while the game stands still, and what ends it. */
export interface Pause {
  text: MessageKey
  until: 'next' | 'role'
  only?: (game: Game) => boolean
}

/** A guided game. The learner is seat 0, and texts call the others {one}, {two} and {three}. */
export interface Script {
  deal: Deal
  /** By step of the game. */
  pauses: Partial<Record<number, Pause[]>>
  /** The rounds to light up, by what is being said. */
  spotlights: Partial<Record<MessageKey, number[]>>
  advice(game: Game): MessageKey
  /** The only card offered to the learner, by step. */
  cards: Partial<Record<number, Card>>
  /** Why the learner should think again, if so. */
  objection(action: Action): MessageKey | null
  /** What another seat does when the game waits for it. */
  move(game: Game, seat: number): Action
}

const KEYWORDS: Card[] = ['9H', 'QS', '5D']

function dealOf(deal: Omit<Deal, 'deck' | 'keywords' | 'rules'>): Deal {
  const rest = DECK.filter((card) => ![...KEYWORDS, ...deal.hands.flat()].includes(card))
  // Every fifth card, so that the draws do not come out in order.
  const deck = rest.toSorted((a, b) => (DECK.indexOf(a) % 5) - (DECK.indexOf(b) % 5))
  return { ...deal, rules: 'standard', keywords: KEYWORDS, deck }
}

const pass = (card: Card, key: PhraseKey, variant = 0): Action => ({ type: 'pass', card, signal: { key, variant } })
const AGREE: Action = { type: 'stance', stance: 'agree' }

const FOUR_PASSES: Partial<Record<number, Action>> = {
  2: pass('QD', 'keyword'),
  4: pass('5C', 'trustMe'),
  6: pass('5S', 'keyword', 3),
  10: pass('QC', 'keyword', 1),
  12: pass('9D', 'trustMe', 1),
  14: pass('3H', 'safe'),
}

// The first report leaves seats 2 and 3 as suspects; the second needs a 5, and seat 3 touched both.
const four: Script = {
  deal: dealOf({
    mode: 'four',
    roles: ['agent', 'agent', 'chameleon', 'agent'],
    order: [0, 1, 2, 3],
    hands: [
      ['KD', '9S', '4C', 'QH'],
      ['QD', '9C', '3H', 'JC'],
      ['5C', '9D', '7S', 'AH'],
      ['5S', 'QC', '8D', '2S'],
    ],
  }),
  pauses: {
    0: [
      { text: 'coach.four.keywords', until: 'next' },
      { text: 'coach.four.role', until: 'role' },
      { text: 'coach.four.agent', until: 'next' },
    ],
    8: [
      { text: 'coach.four.report', until: 'next' },
      { text: 'coach.four.cleared', until: 'next' },
    ],
  },
  advice(game) {
    const step = stepOf(game)
    const own = { 0: 'pass', 7: 'stance', 8: 'passBack', 15: 'stanceBack', 16: 'vote', 17: 'moral' } as const
    return `coach.four.${step in own ? own[step as keyof typeof own] : step < 8 ? 'watch' : 'watchBack'}`
  },
  spotlights: { 'coach.four.cleared': [0, 1], 'coach.four.vote': [2, 3] },
  cards: { 0: '9S', 8: 'QH' },
  objection(action) {
    if (action.type !== 'vote' || action.target === 2) return null
    return action.target === 1 ? 'coach.four.notOne' : 'coach.four.notThree'
  },
  move: (game, seat) =>
    stepOf(game) === 16 ? { type: 'vote', target: seat === 2 ? 3 : 2 } : (FOUR_PASSES[stepOf(game)] ?? AGREE),
}

const claimed = (card: Card, truthfully: boolean): Action => ({
  type: 'pass',
  card,
  signal: '',
  claim: isKeyCard(card, KEYWORDS) === truthfully ? 'keyword' : 'safe',
})

const duel: Script = {
  deal: dealOf({
    mode: 'duel',
    roles: ['agent', 'chameleon'],
    order: [1, 0],
    hands: [
      ['KD', '9S', '4C', '7H'],
      ['QD', '8C', '3H', 'JC'],
    ],
  }),
  pauses: {
    0: [
      { text: 'coach.duel.keywords', until: 'next' },
      { text: 'coach.duel.role', until: 'role' },
      { text: 'coach.duel.claims', until: 'next' },
    ],
    6: [{ text: 'coach.duel.gotcha', until: 'next', only: (game) => game.passes.at(-1)?.stance === 'disagree' }],
  },
  spotlights: { 'coach.duel.caught': [2] },
  advice(game) {
    const challenged = game.passes.find((made) => made.to === 0 && made.stance === 'disagree')
    const second = challenged ? 'spent' : 'second'
    const last = challenged && isLie(challenged, KEYWORDS) ? 'caught' : 'unsure'
    const bySteps = ['watch', 'first', 'pass', 'answer', 'watch', second, 'pass', 'answer', last, 'moral'] as const
    return `coach.duel.${at(bySteps, stepOf(game))}`
  },
  cards: {},
  objection: () => null,
  move(game) {
    const moves: Partial<Record<number, Action>> = {
      0: claimed('8C', true),
      4: claimed('QD', false),
      7: { type: 'stance', stance: 'disagree' },
      8: { type: 'call', role: 'agent', verdict: 'trust' },
    }
    return moves[stepOf(game)] ?? AGREE
  },
}

export const SCRIPTS: Record<ModeName, Script> = { four, duel }
