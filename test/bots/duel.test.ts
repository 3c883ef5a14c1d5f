import { expect, test } from 'vitest'
import { chooseAction } from '../../src/bots'
import { isLie, recordOf } from '../../src/game'
import { after, call, DUEL_ROUNDS, duelGame, finishedDuel, P, pass, passing, Q, stance } from '../game/tables'
import { outcomes, shareOf, sightOf } from './sights'
import { casual, playMany, silent } from './table'

const choices = (level, game, seat, past = []) =>
  outcomes((random) => chooseAction(level, sightOf(game, seat, [], past), random))

test('no pair of claims makes it pay to accuse a casual bot that was not caught', () => {
  const hands = playMany('duel', 'standard', [silent(casual), silent(casual)], 8000).flatMap(({ record }) =>
    record.roles.map((role, seat) => {
      const sent = record.passes.filter(({ from }) => from === seat)
      return {
        role,
        claims: sent.map(({ claim }) => claim).join(),
        lies: sent.map((made) => isLie(made, record.keywords)),
      }
    }),
  )
  for (const checked of [0, 1]) {
    for (const claims of ['safe,safe', 'safe,keyword', 'keyword,safe', 'keyword,keyword']) {
      const uncaught = hands.filter((hand) => hand.claims === claims && !hand.lies[checked])
      // Accusing pays from 0.4; the rest is room for sampling error.
      expect(shareOf(uncaught, ({ role }) => role === 'chameleon')).toBeLessThan(0.425)
    }
    for (const first of ['safe', 'keyword']) {
      const chameleons = hands.filter(({ role, claims }) => role === 'chameleon' && claims.startsWith(first))
      expect(shareOf(chameleons, ({ lies }) => lies[checked])).toBeCloseTo(0.5, 1)
    }
  }
})

test.each(['casual', 'expert'])('%s accuses whom it caught, and trusts whom it checked in vain', (level) => {
  const caught = after(duelGame(), pass('9C', 'keyword'), ...DUEL_ROUNDS.slice(1))
  expect(choices(level, caught, Q)[0].verdict).toBe('accuse')
  expect(choices(level, after(duelGame(), ...DUEL_ROUNDS), Q)[0].verdict).toBe('trust')
})

test('a bot that takes over a seat which checked nothing accuses, as pays at even odds', () => {
  const unchecked = after(duelGame(), ...DUEL_ROUNDS.with(1, stance('agree')))
  expect(choices('casual', unchecked, Q)[0].verdict).toBe('accuse')
})

test('only the expert remembers that the lie came last', () => {
  const game = after(duelGame(), pass('9C', 'safe'))
  const checksFirst = (level) =>
    shareOf(choices(level, game, Q, [recordOf(finishedDuel())]), (made) => made.stance === 'disagree')
  expect(checksFirst('expert')).toBe(0)
  expect(checksFirst('casual')).toBeGreaterThan(0.3)
})

test('under Original the agent accuses', () => {
  const game = after(duelGame({ rules: 'original' }), ...passing('9C 7S JD 2D'), call('trust'))
  expect(choices('casual', game, Q)[0].verdict).toBe('accuse')
})

test('under Original it disagrees with a signal that the card belies', () => {
  const answer = (key) =>
    choices('casual', after(duelGame({ rules: 'original' }), { ...pass('9C'), signal: { key } }), Q)[0]
  expect([answer('keyword'), answer('safe')]).toEqual([stance('disagree'), stance('agree')])
})

test('a chameleon holding nothing but key cards still finds a legal claim', () => {
  const game = after(duelGame(), ...DUEL_ROUNDS.slice(0, 4))
  const allKeys = { ...game, hands: game.hands.with(P, ['JD', 'JH', '4S', '4C']) }
  expect(new Set(choices('casual', allKeys, P).map(({ claim }) => claim))).toEqual(new Set(['safe']))
})
