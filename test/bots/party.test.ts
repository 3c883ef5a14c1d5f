import { describe, expect, test } from 'vitest'
import { chooseAction, chooseRemark } from '../../src/bots'
import { checkChance } from '../../src/bots/party/agent'
import { habitsAt } from '../../src/bots/party/habits'
import { readingOf } from '../../src/bots/party/suspicion'
import { inPublic } from '../../src/bots/sight'
import { allPasses, BOT_LEVELS, isFalseClaim, play, range, rankOf, recordOf, waitingFor } from '../../src/game'
import { agreed, CAUGHT, claim, party, SECOND_CLEAN, SECOND_SPOILED, SIZES } from '../game/party-tables'
import { SPOILED, UNMASKING } from '../game/party-tables'
import { randomGame } from '../game/tables'
import { momentsOf, outcomes, said, shareOf, sightOf } from './sights'
import { casual, expert, playMany } from './table'

const tableOf = (player, seats) => range(seats).map(() => player)
const choices = (level, sight) => outcomes((random) => chooseAction(level, sight, random), 100)
const checks = (level, sight) => shareOf(choices(level, sight), ({ stance }) => stance === 'disagree')

test.each(SIZES)('at %i seats any bot can take over at any moment', (seats) => {
  for (const seed of range(4)) {
    const { states, random } = randomGame('party', 'standard', seed, seats)
    for (const game of states.slice(0, -1)) {
      const [seat] = waitingFor(game)
      const accepted = BOT_LEVELS.map((level) => play(game, seat, chooseAction(level, sightOf(game, seat), random)).ok)
      expect(accepted).toEqual([true, true, true])
    }
  }
})

describe('a courier', () => {
  const game = party(agreed(2, '7S'))
  const hands = (...held) =>
    [1, 3, 4].map((seat, index) =>
      said(game, seat, held[index] ? { key: 'hold', ranks: [held[index]] } : { key: 'holdNone' }),
    )
  const receivers = (sight) => new Set(choices('casual', sight).map(({ to }) => to))

  test('passes to the one who claims the keyword that will be missing', () => {
    expect(receivers(sightOf(game, 2, hands(null, null, '4')))).toEqual(new Set([4]))
  })

  test('gives a person a turn, between equals', () => {
    expect(receivers({ ...sightOf(game, 2, hands('4', '4', '4')), bots: [0, 2, 3, 4] })).toEqual(new Set([1]))
  })

  test('never passes to a caught liar while it has a choice', () => {
    expect(receivers(sightOf(party(CAUGHT), 4))).not.toContain(3)
  })
})

test('a receiver checks a suspect more often than a seat that the report cleared', () => {
  const chanceWith = (from, card) => {
    const sight = sightOf(party(SPOILED, agreed(from, 'QS'), claim(0, card, '8')), 0)
    return checkChance(readingOf('casual', inPublic(sight)), sight.view.passes.at(-1))
  }
  expect(chanceWith(3, '3C')).toBeGreaterThan(2 * chanceWith(2, '8H'))
})

test('agents vote for a caught liar, whatever is said', () => {
  const game = party(CAUGHT, SECOND_CLEAN)
  const talk = [1, 2, 3, 4].map((seat) => said(game, seat, { key: 'suspect', seat: seat === 1 ? 2 : 1 }))
  expect(chooseAction('casual', sightOf(game, 0, talk), () => 0)).toEqual({ type: 'vote', target: 3 })
})

test('between suspects, the vote follows what the table says', () => {
  const game = party(SPOILED, [agreed(2, 'QS'), agreed(0, '8H'), agreed(1, '2S')])
  for (const named of [1, 3]) {
    const talk = [0, 2].map((seat) => said(game, seat, { key: 'suspect', seat: named }))
    expect(chooseAction('casual', sightOf(game, 4, talk), () => 0).target).toBe(named)
  }
})

test('only an expert learns who lies, and checks them more', () => {
  const past = range(3).map(() => recordOf(party(SPOILED, SECOND_SPOILED, UNMASKING)))
  const game = party(agreed(3, '7S'), claim(1, '9C', 'J'))
  const [fresh, seasoned] = [sightOf(game, 1), sightOf(game, 1, [], past)]
  expect(habitsAt('expert', inPublic(seasoned)).map(({ lies }) => lies > 1)).toEqual([false, false, false, true, false])
  expect(checks('expert', seasoned)).toBeGreaterThan(checks('expert', fresh))
  expect(checks('casual', seasoned)).toBe(checks('casual', fresh))
})

test('at three seats an expert chameleon takes both dispatches by force', () => {
  const played = playMany('party', 'standard', tableOf(expert, 3), 10)
  expect(played.flatMap(({ record }) => record.dispatches).filter(({ winner }) => winner === 'agents')).toEqual([])
})

describe('in whole games', () => {
  const played = [4, 6].flatMap((seats) => playMany('party', 'standard', tableOf(casual, seats), 60))

  test('a chameleon mixes lies with the truth, and never checks or votes for its partner', () => {
    const claims = played.flatMap(({ record }) =>
      allPasses(record)
        .filter(({ claim, from }) => claim && record.roles[from] === 'chameleon')
        .map((pass) => ({ ...pass, toPartner: record.roles[pass.to] === 'chameleon' })),
    )
    expect(Math.abs(shareOf(claims, isFalseClaim) - 0.55)).toBeLessThan(0.25)
    expect(new Set(claims.filter(({ toPartner }) => toPartner).map(({ stance }) => stance))).toEqual(new Set(['agree']))
    const betrayals = played.filter(({ record: { roles, votes } }) =>
      votes.some((target, seat) => roles[seat] === 'chameleon' && roles[target] === 'chameleon'),
    )
    expect(betrayals).toEqual([])
  })

  const statements = played.flatMap(({ record, talk }) =>
    talk.map(({ seat: by, step, phrase }) => {
      const passes = allPasses(record).slice(0, Math.ceil(step / 2))
      const inSlots = (dispatch) => passes.filter((pass) => pass.dispatch === dispatch && pass.stance === 'agree')
      const gave = (pass) => pass.from === phrase.seat
      const wasted = passes
        .slice(0, -1)
        .filter((pass) => pass.dispatch === passes.at(-1).dispatch && pass.stance !== 'agree')
      const count = inSlots(0).length === 3 ? inSlots(0).filter((pass) => !isFalseClaim(pass)).length : null
      return {
        ...phrase,
        by,
        record,
        passes,
        gave,
        wasted: wasted.length,
        first: { count, gave: inSlots(0).some(gave) },
      }
    }),
  )

  test.each([
    [
      'liar',
      ({ passes, gave }) => passes.some((pass) => gave(pass) && pass.stance === 'disagree' && isFalseClaim(pass)),
    ],
    ['shortCount', ({ first, count }) => first.gave && first.count === count && count < 3],
    ['allTrue', ({ first }) => first.gave && first.count === 3],
    ['wasted', ({ passes, gave }) => passes.some((pass) => gave(pass) && !pass.claim)],
    [
      'burnt',
      ({ passes, seat, ranks }) =>
        passes.some(({ to, card, stance }) => to === seat && stance === 'disagree' && rankOf(card) === ranks[0]),
    ],
    ['checkedSpare', ({ passes, by, wasted }) => passes.at(-1).to === by && wasted < 2],
    ['noSpare', ({ passes, by, wasted }) => passes.at(-1).to === by && wasted === 2],
    ['checkedSuspect', ({ passes, gave }) => gave(passes.at(-1)) && passes.at(-1).stance === 'disagree'],
    [
      'choseHolder',
      ({ record, passes, seat, ranks }) =>
        passes.at(-1).to === seat &&
        ranks.every((rank) => record.dispatches[passes.at(-1).dispatch].hands[seat].map(rankOf).includes(rank)),
    ],
    ['knewIt', ({ record, seat }) => record.roles[seat] === 'chameleon'],
  ])('"%s" is said only when it is so', (key, isTrue) => {
    const made = statements.filter((statement) => statement.key === key)
    expect(made.length).toBeGreaterThan(0)
    expect(made.filter((statement) => !isTrue(statement))).toEqual([])
  })

  test('a bot says the same in either role', () => {
    const cast = (sight, role) => ({ ...sight, view: { ...sight.view, you: { ...sight.view.you, role } } })
    for (const { game, talk } of played.slice(-2).flatMap((one) => [...momentsOf(one)])) {
      for (const sight of range(6).map((seat) => sightOf(game, seat, talk))) {
        const [asAgent, asChameleon] = ['agent', 'chameleon'].map((role) =>
          chooseRemark('casual', cast(sight, role), () => 0),
        )
        expect(asChameleon).toEqual(asAgent)
      }
    }
  })
})
