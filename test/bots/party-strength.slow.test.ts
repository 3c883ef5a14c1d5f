import { expect, test } from 'vitest'
import { range, sum } from '../../src/game'
import { HABITS, pointsAtSeatZero } from './party-players'
import { casual, expert, measure, random } from './table'

/** A bot's case in the huddle changes no vote, and takes most of the time. */
const brief = (player) => ({ ...player, remark: (sight, rng) => player.remark({ ...sight, huddle: false }, rng) })
const mean = (points) => sum(points) / points.length

test.each([3, 5, 6, 8])('at %i seats casual agents win about half their games', { timeout: 120_000 }, (seats) => {
  const { agentsWin } = measure('party', range(seats).fill(brief(casual)), 400)
  // The band of 40% to 65%, widened by the error of so few games.
  expect(agentsWin).toBeGreaterThan(0.35)
  expect(agentsWin).toBeLessThan(0.7)
})

test('a casual seat outscores a random one', { timeout: 120_000 }, () => {
  const [ofRandom, ...ofCasual] = measure('party', [random, ...range(4).fill(brief(casual))], 600).pointsBySeat
  expect(mean(ofCasual) - ofRandom).toBeGreaterThan(0.1)
})

test('among experts, every fixed habit scores less than an expert', { timeout: 300_000 }, () => {
  const pointsOf = (player) => mean(pointsAtSeatZero(brief(player), brief(expert), 4, 800))
  const ofExpert = pointsOf(expert)
  for (const [habit, player] of Object.entries(HABITS)) expect(pointsOf(player), habit).toBeLessThan(ofExpert)
})
