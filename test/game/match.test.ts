import { describe, expect, test } from 'vitest'
import { recordOf, standingsOf } from '../../src/game'
import {
  after,
  FAILED_SECOND_LAP,
  finishedDuel,
  FIRST_LAP,
  fourGame,
  P,
  passing,
  Q,
  R,
  S,
  SECOND_LAP,
  vote,
} from './tables'

describe('Four', () => {
  const game = (lap, votes) => recordOf(after(fourGame(), ...FIRST_LAP, ...lap, ...votes.map(vote)))
  const standings = (length, ...records) => standingsOf({ mode: 'four', length, seats: 4 }, records)

  test('ends after its number of games, and the highest total wins', () => {
    const records = [game(SECOND_LAP, [R, R, P, R]), game(FAILED_SECOND_LAP, [Q, P, P, P])]
    expect(standings(3, ...records).winners).toBeNull()
    expect(standings(2, ...records)).toMatchObject({ totals: [3, 3, 5, 3], winners: [R] })
  })

  test('under Standard a tie goes to more right votes as an agent', () => {
    const { totals, tieBreaks, winners } = standings(1, game(SECOND_LAP, [Q, R, P, Q]))
    expect({ totals, tieBreaks, winners }).toEqual({ totals: [2, 2, 0, 2], tieBreaks: [0, 1, 0, 0], winners: [Q] })
  })

  test('a tie that is left is shared', () => {
    expect(standings(1, game(SECOND_LAP, [R, P, P, R])).winners).toEqual([P, S])
  })

  test('under Original right votes break no tie', () => {
    const original = (chameleon, votes) =>
      recordOf(after(fourGame({ rules: 'original', chameleon }), ...passing('7S JD 4C 7D'), ...votes.map(vote)))
    const records = [original(P, [Q, P, S, R]), original(Q, [R, P, Q, R])]
    expect(standings(2, ...records)).toMatchObject({ totals: [3, 3, 0, 0], winners: [P, Q] })
  })
})

describe('the Duel', () => {
  const record = recordOf(finishedDuel())
  const standings = (length, games) =>
    standingsOf(
      { mode: 'duel', seats: 2, length },
      games.map((points) => ({ ...record, points })),
    )
  const [SWEEP, SWEPT, EVEN, BOTH_FOOLED] = ['30', '03', '11', '22'].map((points) => [...points].map(Number))

  test.each([
    ['goes on below the target', 5, [SWEEP, EVEN], null],
    ['ends on the target', 5, [SWEEP, EVEN, EVEN], [P]],
    ['goes to the higher total if both get there', 5, [SWEPT, EVEN, [2, 0], BOTH_FOOLED], [Q]],
    ['plays on while level', 5, [SWEEP, SWEPT, BOTH_FOOLED], null],
    ['ends when the level breaks', 5, [SWEEP, SWEPT, BOTH_FOOLED, [0, 2]], [Q]],
    ['heeds another target', 3, [SWEEP], [P]],
  ])('%s', (_, length, games, winners) => {
    expect(standings(length, games).winners).toEqual(winners)
  })

  test('keeps when each player lied and disagreed', () => {
    expect(standings(5, [SWEEP]).games[0].habits).toEqual([
      { lied: [false, true], disagreed: [false, true] },
      { lied: [false, false], disagreed: [true, false] },
    ])
  })
})
