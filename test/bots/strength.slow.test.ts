import { describe, expect, test } from 'vitest'
import { alwaysCalls, alwaysChallengesAt, alwaysLiesAt, byRole, casual, expert, fourOf } from './table'
import { hoarder, measure, naive, random, silent } from './table'

const near = (value, target, margin) => expect(Math.abs(value - target), `${value}`).toBeLessThan(margin)

describe('Four', () => {
  test('four casual bots complete 52% to 64% of missions', () => {
    near(measure('four', fourOf(casual), 2000).missionsCompleted, 0.58, 0.06)
  })

  test('a casual seat outscores a random one by 0.25 points a game', () => {
    const [a, b, c, ofRandom] = measure('four', [casual, casual, casual, random], 2000).pointsBySeat
    expect((a + b + c) / 3 - ofRandom).toBeGreaterThan(0.25)
  })

  test('four experts complete 70% of missions, and an expert chameleon does better against them than a casual one', () => {
    const experts = measure('four', fourOf(expert), 400)
    const againstCasual = measure('four', fourOf(byRole({ agent: expert, chameleon: casual })), 400)
    expect(experts.missionsCompleted).toBeGreaterThan(0.7)
    expect(experts.chameleonPoints).toBeGreaterThan(againstCasual.chameleonPoints + 0.05)
  })

  // The figures that the Standard rules were balanced on, with no talk.
  test.each([
    ['random agents, sly chameleon', random, casual, 0.08, 0.33],
    ['agents who pass any new key card, sly chameleon', naive, casual, 0.49, 0.34],
    ['reasoning agents, a chameleon who keeps its key cards', casual, hoarder, 0.63, 0.84],
    ['reasoning agents, sly chameleon', casual, casual, 0.57, 0.68],
  ])('%s', (_, agent, chameleon, completed, votesRight) => {
    const figures = measure('four', fourOf(silent(byRole({ agent, chameleon }))), 1500)
    near(figures.missionsCompleted, completed, 0.045)
    near(figures.agentVotesRight, votesRight, 0.04)
  })
})

describe('the Duel', () => {
  const duel = (first, second, games = 3000) => measure('duel', [silent(first), silent(second)], games)
  const edge = (first, second) => duel(first, second, 4000).pointsBySeat.reduce((ours, theirs) => ours - theirs)

  test('casual bots catch half the chameleons, and three verdicts in four are right', () => {
    const { chameleonsCaught, verdictsRight } = duel(casual, casual)
    near(chameleonsCaught, 0.5, 0.03)
    near(verdictsRight, 0.75, 0.03)
  })

  test('casual wins 75% of matches against random', () => {
    expect(duel(casual, random, 5000).matchesWonBySeat[0]).toBeGreaterThan(0.75)
  })

  test.each([0, 1])('expert wins three matches in four against one who always lies with card %i', (turn) => {
    expect(duel(expert, alwaysLiesAt(turn), 4000).matchesWonBySeat[0]).toBeGreaterThan(0.75)
  })

  test.each([0, 1])('expert learns to slip past one who always checks card %i', (turn) => {
    expect(duel(expert, alwaysChallengesAt(turn)).matchesWonBySeat[0]).toBeGreaterThan(0.7)
  })

  test.each([
    ['accuse', 0.25],
    ['trust', 0.75],
  ])('always to %s loses %f points a game to casual', (verdict, loss) => {
    near(edge(casual, alwaysCalls(verdict)), loss, 0.07)
  })
})
