import { describe, expect, test } from 'vitest'
import { chooseAction, chooseRemark } from '../../src/bots'
import { seededRandom } from '../../src/cli/simulate-table'
import { isKeyCard, MODES, range, rankOf } from '../../src/game'
import { VARIANTS } from '../game/tables'
import { momentsOf, shareOf, sightOf } from './sights'
import { casual, expert, fourOf, playMany } from './table'

const cast = (sight, role) => ({ ...sight, view: { ...sight.view, you: { ...sight.view.you, role } } })
const bothRoles = (sight, choose) => ['agent', 'chameleon'].map((role) => choose(cast(sight, role), seededRandom(1)))

/** Which ranks a chameleon claims is its bluff; how many is not. */
const shapeOf = (phrase) => (phrase?.key === 'hold' ? { ...phrase, ranks: phrase.ranks.length } : phrase)

describe.each([
  ['casual', casual],
  ['expert', expert],
])('the %s bot', (level, player) => {
  test.each(VARIANTS)('%s, %s: says the same, and takes the same stances, in either role', (mode, rules) => {
    const seats = range(MODES[mode].seats.usual)
    let remarks = 0
    for (const played of playMany(
      mode,
      rules,
      seats.map(() => player),
      15,
    )) {
      for (const { game, talk } of momentsOf(played)) {
        for (const sight of seats.map((seat) => sightOf(game, seat, talk)).filter(({ view }) => !view.result)) {
          const [asAgent, asChameleon] = bothRoles(sight, (...given) => shapeOf(chooseRemark(level, ...given)))
          expect(asChameleon).toEqual(asAgent)
          if (asAgent) remarks += 1
          if (sight.view.you.legal?.type !== 'stance') continue
          const stances = bothRoles(sight, (...given) => chooseAction(level, ...given))
          expect(stances[1]).toEqual(stances[0])
        }
      }
    }
    expect(remarks).toBeGreaterThan(20)
  })

  test.each(['four', 'duel'])('%s: signals a card with the same lines in either role', (mode) => {
    const players = range(MODES[mode].seats.usual).map(() => player)
    const signals = playMany(mode, 'standard', players, mode === 'four' ? 200 : 1500).flatMap(({ record }) =>
      record.passes
        .filter(({ card, claim }) => claim || isKeyCard(card, record.keywords))
        .map(({ from, phrase }) => ({ role: record.roles[from], key: phrase?.key })),
    )
    const [ofAgents, ofChameleons] = ['agent', 'chameleon'].map((role) => signals.filter((made) => made.role === role))
    expect(new Set(ofChameleons.map(({ key }) => key))).toEqual(new Set(ofAgents.map(({ key }) => key)))
    // The other lines follow from the card or the claim; these two are the bot's free choice.
    for (const line of mode === 'four' ? ['trustMe', 'keyword'] : ['trustMe']) {
      const [a, b] = [ofAgents, ofChameleons].map((made) => shareOf(made, ({ key }) => key === line))
      const standardError = Math.sqrt(a * (1 - a) * (1 / ofAgents.length + 1 / ofChameleons.length))
      expect(Math.abs(a - b)).toBeLessThan(3 * standardError)
    }
  })
})

test('expert agents announce their hands truly, and expert chameleons often do not', () => {
  const claims = playMany('four', 'standard', fourOf(expert), 100).flatMap(({ record, talk }) =>
    talk
      .filter(({ step, phrase }) => step === 0 && phrase.key === 'hold')
      .map(({ seat, phrase }) => {
        const held = record.keywords.map(rankOf).filter((rank) => record.hands[seat].map(rankOf).includes(rank))
        return { role: record.roles[seat], truthful: held.join() === phrase.ranks.join() }
      }),
  )
  const honesty = (role) =>
    shareOf(
      claims.filter((claim) => claim.role === role),
      ({ truthful }) => truthful,
    )
  expect(claims).toHaveLength(400)
  expect(honesty('agent')).toBe(1)
  expect(honesty('chameleon')).toBeLessThan(0.5)
})
