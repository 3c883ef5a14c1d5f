import { expect, test } from 'vitest'
import { honoursOf, recordOf } from '../../src/game'
import { CAUGHT, FRAMING, party, SECOND_CLEAN, SPOILED, workedExample } from './party-tables'
import { after, call, DUEL_ROUNDS, duelGame, finishedDuel, finishedFour, P, Q, R } from './tables'

const honoured = (...games) =>
  Object.fromEntries(honoursOf(games.map(recordOf)).map(({ title, weight: _weight, ...deed }) => [title, deed]))

test('Party’s worked example honours the lie, a right vote and the agent who was blamed', () => {
  expect(honoured(workedExample())).toEqual({
    boldestLie: { kind: 'lied', game: 0, seat: 3, other: 1, card: '9C' },
    sharpestCall: { kind: 'spotted', game: 0, seat: 0, other: 3, count: 3 },
    mostWronged: { kind: 'wronged', game: 0, seat: 1, count: 2 },
  })
})

test('a lie that won its game is bolder than one that lost', () => {
  expect(honoured(workedExample(), party(SPOILED, SECOND_CLEAN, FRAMING)).boldestLie.game).toBe(1)
})

test('a lie turned up is a sharper call than any vote, and is nobody’s boldest', () => {
  const honours = honoured(party(CAUGHT, SECOND_CLEAN, FRAMING))
  expect(honours.sharpestCall).toEqual({ kind: 'caughtLie', game: 0, seat: 4, other: 3, card: '9C' })
  expect(honours.boldestLie).toBeUndefined()
})

test('Four’s worked example honours the chameleon’s decoy', () => {
  expect(honoured(finishedFour())).toMatchObject({ boldestLie: { kind: 'decoyed', seat: R, card: '4C' } })
})

test('in the Duel a trusted liar has the lie and the disguise, and an accused one gives up the call', () => {
  expect(honoured(finishedDuel())).toMatchObject({ boldestLie: { seat: P, card: 'JD' }, bestDisguise: { seat: P } })
  const accused = honoured(after(duelGame(), ...DUEL_ROUNDS, call('accuse'), call('accuse')))
  expect(accused).toMatchObject({ sharpestCall: { seat: Q, other: P }, mostWronged: { seat: Q } })
  expect(accused.bestDisguise).toBeUndefined()
})
