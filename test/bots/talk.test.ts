import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { chooseAction, chooseRemark } from '../../src/bots'
import { BOT_LEVELS, delivered, isComplete, MODES, PHRASES, play, range, rankOf, RANKS } from '../../src/game'
import { SpeechSchema } from '../../src/protocol'
import { fourGame, Q, randomGame, VARIANTS } from '../game/tables'
import { sightOf } from './sights'
import { casual, expert, fourOf, playMany } from './table'

describe('what an agent states as fact is so', () => {
  const games = [casual, expert].flatMap((player) => playMany('four', 'standard', fourOf(player), 150))
  const statements = games.flatMap(({ record, talk }) => {
    const chameleon = record.roles.indexOf('chameleon')
    return talk
      .filter(({ seat }) => seat !== chameleon)
      .map(({ seat, step, phrase }) => {
        const passes = record.passes.slice(0, Math.ceil(step / 2))
        const atHq = delivered(passes, record.keywords, chameleon)
        const sent = (from) => passes.filter((pass) => pass.from === from)
        return { ...phrase, by: seat, chameleon, atHq, sent, keywords: record.keywords.map(rankOf) }
      })
  })

  test.each([
    ['arrived', ({ ranks, atHq }) => ranks.every((rank) => atHq.includes(rank))],
    ['missing', ({ ranks, atHq }) => !ranks.some((rank) => atHq.includes(rank))],
    ['request', ({ ranks, atHq }) => !atHq.includes(ranks[0])],
    ['complete', ({ atHq }) => atHq.length === 3],
    ['cleared', ({ seat, chameleon, count, atHq }) => seat !== chameleon && count === atHq.length],
    ['exposed', ({ seat, chameleon, count, atHq }) => seat === chameleon && count === atHq.length],
    ['torn', ({ seat, other, chameleon }) => [seat, other].includes(chameleon)],
    [
      'lost',
      ({ by, seat, ranks: [rank], atHq, sent }) =>
        !atHq.includes(rank) && sent(by).some(({ to, card }) => to === seat && rankOf(card) === rank),
    ],
    ['denySent', ({ by, ranks, sent }) => ranks.every((rank) => sent(by).some(({ card }) => rankOf(card) === rank))],
    ['idle', ({ seat, sent, keywords }) => !keywords.includes(rankOf(sent(seat)[0].card))],
    ['knewIt', ({ seat, chameleon }) => seat === chameleon],
  ])('%s', (key, isTrue) => {
    const made = statements.filter((statement) => statement.key === key)
    expect(made.length).toBeGreaterThan(0)
    expect(made.filter((statement) => !isTrue(statement))).toEqual([])
  })
})

test.each([
  ['four', casual, 12, 17],
  ['four', expert, 15, 21],
  ['duel', expert, 3, 5],
])('table %#: the talk is neither mute nor tiresome', (mode, player, least, most) => {
  const players = range(MODES[mode].seats.usual).map(() => player)
  const counts = playMany(mode, 'standard', players, 100).map(({ talk }) => talk.length)
  const mean = counts.reduce((sum, count) => sum + count) / counts.length
  expect(mean).toBeGreaterThan(least)
  expect(mean).toBeLessThan(most)
  expect(Math.max(...counts)).toBeLessThan(2 * most)
})

test.each(VARIANTS)('%s, %s: any bot can take any seat at any moment, whatever was said', (mode, rules) => {
  const seats = range(MODES[mode].seats.usual)
  const anySeat = fc.constantFrom(...seats)
  const phrase = fc.record(
    {
      key: fc.oneof(
        fc.constantFrom('hold', 'holdNone', 'send', 'suspect', 'trust'),
        fc.constantFrom(...Object.keys(PHRASES)),
      ),
      seat: anySeat,
      other: anySeat,
      ranks: fc.array(fc.oneof(fc.nat(2), fc.constantFrom(...RANKS)), { maxLength: 4 }),
      count: fc.nat(99),
    },
    { requiredKeys: ['key'] },
  )
  const chatter = fc.array(fc.record({ seat: anySeat, step: fc.nat(17), phrase }), { maxLength: 60, size: 'max' })

  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...BOT_LEVELS), chatter, (seed, level, drawn) => {
      const { states, random } = randomGame(mode, rules, seed)
      // A number stands for that keyword's rank, so that the nonsense often bears on the game.
      const asRank = (rank) => (typeof rank === 'number' ? rankOf(states[0].deal.keywords[rank]) : rank)
      const remarks = drawn
        .map((remark) => ({ ...remark, phrase: { ...remark.phrase, ranks: remark.phrase.ranks?.map(asRank) } }))
        .sort((a, b) => a.step - b.step)

      for (const game of states) {
        const { step } = sightOf(game, null).view
        const talk = remarks.filter((remark) => remark.step <= step)
        for (const seat of seats) {
          const sight = sightOf(game, seat, talk)
          for (let spoken = 0, next; (next = chooseRemark(level, sight, random)); spoken++) {
            expect(spoken).toBeLessThan(5)
            expect(isComplete(next, seats.length) && SpeechSchema.safeParse(next).success).toBe(true)
            talk.push({ seat, step, phrase: next })
          }
          if (sight.view.you.legal) expect(play(game, seat, chooseAction(level, sight, random)).ok).toBe(true)
        }
      }
    }),
    { seed: 1, numRuns: 80 },
  )
})

test('a bot does not act out of turn', () => {
  expect(() => chooseAction('casual', sightOf(fourGame(), Q), () => 0)).toThrow('out of turn')
})
