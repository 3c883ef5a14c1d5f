import { describe, expect, test } from 'vitest'
import { delivered, recordOf, viewFor } from '../../src/game'
import {
  after,
  FAILED_SECOND_LAP,
  FIRST_LAP,
  fourGame,
  P,
  pass,
  passing,
  Q,
  R,
  S,
  SECOND_LAP,
  stance,
  vote,
} from './tables'

const reportsOf = (game) => viewFor(game, null).reports

describe('the worked example', () => {
  test.each([
    [R, 1],
    [P, 2],
    [Q, 2],
    [S, 2],
  ])('with seat %i as the chameleon, HQ first reports %i', (chameleon, count) => {
    expect(reportsOf(after(fourGame({ chameleon }), ...FIRST_LAP))).toEqual([count])
  })

  test('the second lap brings the count to 3, or to 2 if Q keeps the 4', () => {
    expect(reportsOf(after(fourGame(), ...FIRST_LAP, ...SECOND_LAP))).toEqual([1, 3])
    expect(reportsOf(after(fourGame(), ...FIRST_LAP, ...FAILED_SECOND_LAP))).toEqual([1, 2])
  })

  test('a keyword that arrives twice counts once', () => {
    const { passes, deal } = after(fourGame(), ...FIRST_LAP)
    expect(delivered(passes, deal.keywords, R)).toEqual(['7'])
  })
})

test.each([
  ['complete, every agent right', SECOND_LAP, [R, R, P, R], [3, 3, 0, 3], 'mission-complete-unmasked'],
  ['complete, one agent wrong', SECOND_LAP, [R, R, P, Q], [2, 2, 0, 2], 'mission-complete'],
  ['complete, no agent right', SECOND_LAP, [Q, P, P, Q], [2, 2, 0, 2], 'mission-complete'],
  ['failed, every agent right', FAILED_SECOND_LAP, [R, R, P, R], [0, 0, 3, 0], 'mission-failed'],
  ['failed, one agent right', FAILED_SECOND_LAP, [Q, R, P, Q], [0, 0, 3, 0], 'mission-failed'],
  ['failed, no agent right', FAILED_SECOND_LAP, [Q, P, P, Q], [0, 0, 5, 0], 'mission-failed-unsuspected'],
])('scoring: %s', (_, lap, votes, points, reason) => {
  const { record, awards } = viewFor(after(fourGame(), ...FIRST_LAP, ...lap, ...votes.map(vote)), null).result
  expect(record.points).toEqual(points)
  expect(new Set(awards.map((award) => award.reason))).toEqual(new Set([reason]))
})

test('the second lap runs backwards', () => {
  const { passes } = after(fourGame(), ...FIRST_LAP, ...SECOND_LAP)
  expect(passes.map(({ from, to }) => `${from}>${to}`).join(' ')).toBe('0>1 1>2 2>3 3>0 0>3 3>2 2>1 1>0')
})

test('a mission card turns up when its holder first sends or receives, before the card is chosen', () => {
  const missionsAfter = (rounds) => viewFor(after(fourGame(), ...FIRST_LAP.slice(0, rounds * 2)), null).missions
  expect([0, 1, 2].map(missionsAfter)).toEqual([
    [1, 2, null, null],
    [1, 2, 3, null],
    [1, 2, 3, 4],
  ])
  expect(viewFor(fourGame(), S).you.mission).toBe(4)
})

test('the courier draws the top card once the receiver has answered', () => {
  const passed = after(fourGame(), pass('7S'))
  expect(passed.hands[P]).toEqual(['JH', '3S', '5S'])
  expect(after(passed, stance('silent')).hands[P]).toEqual(['JH', '3S', '5S', passed.deal.deck[0]])
})

test("HQ waits for the lap's last stance", () => {
  expect(reportsOf(after(fourGame(), ...FIRST_LAP.slice(0, -1)))).toEqual([])
})

test('votes stay secret until the last is in, and all answer the same step', () => {
  const voting = after(fourGame(), ...FIRST_LAP, ...SECOND_LAP)
  const threeIn = after(voting, ...[R, R, P].map(vote))
  expect(viewFor(threeIn, null)).toEqual({ ...viewFor(voting, null), waitingFor: [S] })
  expect(viewFor(threeIn, P).you.decision).toEqual(vote(R))
  expect(viewFor(after(threeIn, vote(Q)), null).result.record.votes).toEqual([R, R, P, Q])
})

test.each([
  [[R, P, P, P], 3],
  [[Q, P, P, P], 5],
])('Original has one lap and no report; after votes %j the chameleon scores %i', (votes, points) => {
  const game = after(fourGame({ rules: 'original' }), ...passing('JH JD 4C 7D'), ...votes.map(vote))
  expect(recordOf(game)).toMatchObject({ reports: [], points: [0, 0, points, 0] })
})
