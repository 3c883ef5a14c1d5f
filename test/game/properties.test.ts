import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../src/cli/simulate-table'
import { CLAIMS, DECK, isKeyCard, legalFor, misdeal, MODES, phaseOf, play, range, rankOf, RANKS } from '../../src/game'
import { recordOf, replay, STANCES, viewFor } from '../../src/game'
import { legalActions, pass, randomGame, stance, VARIANTS, vote } from './tables'

const EVERY_ACTION = [
  ...DECK.flatMap((card) => [undefined, ...CLAIMS].map((claim) => pass(card, claim))),
  ...STANCES.map(stance),
  ...range(5).map(vote),
  ...legalActions({ type: 'call' }),
]

describe.each(VARIANTS)('%s, %s', (mode, rules) => {
  const seats = range(MODES[mode].seats.usual)
  const forEveryGame = (numRuns, check) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => void check(randomGame(mode, rules, seed))),
      { seed: 1, numRuns },
    )

  test('every deal is one that the rules allow', () => {
    forEveryGame(200, ({ states: [{ deal }] }) => {
      expect(misdeal(deal)).toBeNull()
      expect(deal.deck.concat(...deal.hands).filter((card) => isKeyCard(card, deal.keywords))).toHaveLength(9)
    })
  })

  test('cards are conserved, and every hand is four again after each round', () => {
    forEveryGame(50, ({ states }) => {
      for (const game of states) {
        const { deal, hands, passes } = game
        const undrawn = deal.deck.slice(passes.filter((made) => made.stance).length)
        const all = [...deal.keywords, ...hands.flat(), ...passes.map(({ card }) => card), ...undrawn]
        expect(all.sort().join()).toBe(DECK.toSorted().join())
        if (phaseOf(game) !== 'stance') expect(hands.map((hand) => hand.length)).toEqual(seats.map(() => 4))
      }
    })
  })

  test('every game ends, after two moves a round and one a seat', () => {
    const rounds = mode === 'four' && rules === 'standard' ? 8 : 4
    forEveryGame(200, ({ states, moves }) => {
      expect(phaseOf(states.at(-1))).toBe('over')
      expect(moves).toHaveLength(rounds * 2 + seats.length)
    })
  })

  test('the legal actions are exactly the accepted ones', () => {
    const named = (actions) => actions.map((action) => JSON.stringify(action)).sort()
    forEveryGame(20, ({ states }) => {
      for (const game of states) {
        for (const seat of seats) {
          const accepted = EVERY_ACTION.filter((action) => play(game, seat, action).ok)
          expect(named(accepted)).toEqual(named(legalActions(legalFor(game, seat))))
        }
      }
    })
  })

  test('a record replays to the game that made it', () => {
    forEveryGame(100, ({ states }) => {
      const moments = replay(JSON.parse(JSON.stringify(recordOf(states.at(-1))))).value
      expect([moments[0], moments.at(-1)]).toEqual([states[0], states.at(-1)])
    })
  })

  test('the record is released only at the end', () => {
    forEveryGame(20, ({ states }) => {
      expect(states.findIndex((game) => viewFor(game, null).result)).toBe(states.length - 1)
    })
  })

  test('the deal is fair', () => {
    const random = seededRandom(1)
    const deals = range(2000).map(() => MODES[mode].deal(rules, MODES[mode].seats.usual, random))
    const share = (holds) => deals.filter(holds).length / deals.length
    for (const seat of seats) {
      expect(share(({ roles }) => roles[seat] === 'chameleon')).toBeCloseTo(1 / seats.length, 1)
      expect(share(({ order }) => order[0] === seat)).toBeCloseTo(1 / seats.length, 1)
    }
    for (const rank of RANKS)
      expect(share(({ keywords }) => keywords.map(rankOf).includes(rank))).toBeCloseTo(3 / 13, 1)
    const twoChameleons = share(({ roles }) => roles[0] === 'chameleon' && roles[1] === 'chameleon')
    expect(twoChameleons).toBeCloseTo(mode === 'duel' && rules === 'standard' ? 0.25 : 0, 1)
  })
})
