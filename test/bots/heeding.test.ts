import { describe, expect, test } from 'vitest'
import { chooseAction, chooseRemark } from '../../src/bots'
import { seededRandom } from '../../src/cli/simulate-table'
import { rankOf } from '../../src/game'
import { after, duelGame, FIRST_LAP, fourGame, P, pass, passing, Q, R, S, SECOND_LAP, stance } from '../game/tables'
import { outcomes, said, shareOf, sightOf } from './sights'

const actions = (level, game, seat, talk) =>
  outcomes((random) => chooseAction(level, sightOf(game, seat, talk), random))
const sends = (rank, ...situation) => shareOf(actions(...situation), ({ card }) => rankOf(card) === rank)
const votesFor = (target, ...situation) => shareOf(actions(...situation), (made) => made.target === target)
const remarkOf = (level, game, seat, talk) => chooseRemark(level, sightOf(game, seat, talk), seededRandom(1))

// P holds a 7 and a J.
const start = fourGame()
// Nothing was delivered, so the reports leave everyone under suspicion.
const blindVote = after(fourGame(), ...passing('3S 8S 2D 9C 5S 5H 6H 6S'))
const exposedVote = after(fourGame(), ...FIRST_LAP, ...SECOND_LAP)

describe.each(['casual', 'expert'])('the %s bot', (level) => {
  test.each(['7', 'J'])('sends the %s when asked, as an agent or as the chameleon', (rank) => {
    for (const game of [start, fourGame({ chameleon: P })]) {
      expect(sends(rank, level, game, P, [said(game, S, { key: 'send', ranks: [rank] })])).toBe(1)
    }
  })

  test('says so when it cannot send what was asked', () => {
    const [{ signal }] = actions(level, start, P, [said(start, S, { key: 'send', ranks: ['4'] })])
    expect(signal).toMatchObject({ key: 'lacking', ranks: ['4'] })
  })

  test.each([
    ['7', 'J'],
    ['J', '7'],
  ])('leaves the %s to those who hold it, and sends the %s', (theirs, ours) => {
    const talk = [Q, R].map((seat) => said(start, seat, { key: 'hold', ranks: [theirs, '4'] }))
    expect(sends(ours, level, start, P, talk) - sends(theirs, level, start, P, talk)).toBeGreaterThan(0.5)
  })

  test('takes a quick phrase from a signal too', () => {
    for (const rank of ['J', '4']) {
      const game = after(start, { ...pass('7S'), signal: { key: 'send', ranks: [rank] } }, stance('agree'))
      expect(sends(rank, level, game, Q, [])).toBe(1)
    }
  })

  test.each([Q, R])('votes for seat %i when it is suspected, and not when it is trusted', (seat) => {
    expect(votesFor(seat, level, blindVote, P, [said(blindVote, S, { key: 'suspect', seat })])).toBe(1)
    expect(votesFor(seat, level, blindVote, P, [said(blindVote, S, { key: 'trust', seat })])).toBe(0)
  })

  test('hears an opinion once however often it is said, and the latest stands', () => {
    const nagging = Array(20).fill(said(blindVote, S, { key: 'suspect', seat: Q }))
    const others = [S, Q].map((seat) => said(blindVote, seat, { key: 'suspect', seat: R }))
    expect(votesFor(R, level, blindVote, P, [...nagging, ...others])).toBe(1)
    expect(votesFor(Q, level, blindVote, P, [...nagging, said(blindVote, S, { key: 'trust', seat: Q })])).toBe(0)
  })

  test('believes the reports over any talk', () => {
    const talk = [Q, S].flatMap((seat) => said(exposedVote, seat, { key: 'trust', seat: R }))
    expect(votesFor(R, level, exposedVote, P, [...talk, said(exposedVote, R, { key: 'suspect', seat: Q })])).toBe(1)
  })

  test('answers suspicion with the report that clears it', () => {
    const answerIn = (game) =>
      remarkOf(level, game, Q, [said(game, Q, { key: 'holdNone' }), said(game, R, { key: 'suspect', seat: Q })])
    expect(answerIn(after(start, ...FIRST_LAP))).toMatchObject({ key: 'denyCount', count: 1 })
    expect(answerIn(exposedVote)).toMatchObject({ key: 'denyEarlier' })
  })

  test('disagrees with a signal that the card belies', () => {
    const game = after(start, { ...pass('3S'), signal: { key: 'keyword' } })
    expect(shareOf(actions(level, game, Q, []), (made) => made.stance === 'disagree')).toBe(1)
  })
})

test('an expert counts cards: whoever claims a fourth 7 is its suspect', () => {
  // S holds two 7s and P has passed the third.
  const game = after(fourGame(), ...passing('7S 8S 2D 9C 5S 5H 6H 6S'))
  const talk = [said(start, R, { key: 'hold', ranks: ['7', '4'] })]
  expect(votesFor(R, 'expert', game, S, talk)).toBe(1)
})

test.each(['random', 'casual', 'expert'])(
  'the %s bot answers suspicion and thanks for trust in either mode',
  (level) => {
    for (const game of [blindVote, after(duelGame(), pass('9C', 'safe'))]) {
      const answerTo = (key) => remarkOf(level, game, Q, [said(game, P, { key, seat: Q })])
      expect(answerTo('suspect').key).toMatch(/^(deny|retort)/)
      expect(answerTo('trust')).toMatchObject({ key: 'thanks', seat: P })
    }
  },
)
