import { expect, test } from 'vitest'
import { legalFor, recordOf, viewFor } from '../../src/game'
import { after, call, DUEL_ROUNDS, duelGame, finishedDuel, P, pass, passing, Q, stance } from './tables'

const claimsFor = (game, seat) =>
  Object.fromEntries(legalFor(game, seat).cards.map(({ card, claims }) => [card, claims.join()]))

/** Each passes two safe cards, a chameleon calling the first a keyword. */
function beforeTheCall(roles) {
  const first = (seat) => (roles[seat] === 'agent' ? 'safe' : 'keyword')
  const passes = [pass('9C', first(P)), pass('2D', first(Q)), pass('3S', 'safe'), pass('8S', 'safe')]
  return after(duelGame({ roles }), ...passes.flatMap((made) => [made, stance('agree')]))
}

test('the worked example scores 2 + 1 to P and nothing to Q', () => {
  const { record, awards } = viewFor(finishedDuel(), null).result
  expect(record.points).toEqual([3, 0])
  expect(awards).toEqual([
    { seat: P, points: 1, reason: 'trusted-agent' },
    { seat: P, points: 2, reason: 'trusted-as-chameleon' },
  ])
})

test('in the worked example P must lie last, and Q can then only agree', () => {
  const game = after(duelGame(), ...DUEL_ROUNDS.slice(0, 4))
  expect(claimsFor(game, P)).toEqual({ JD: 'safe', '3S': 'keyword', '5S': 'keyword', KS: 'keyword' })
  expect(legalFor(after(game, pass('JD', 'safe')), Q)).toEqual({ type: 'stance', stances: ['agree'] })
})

test('a chameleon that has lied may say either; an agent, only the truth', () => {
  const game = after(duelGame(), pass('9C', 'keyword'), stance('agree'))
  expect(claimsFor(game, Q)).toEqual({ '7S': 'keyword', '2D': 'safe', '8S': 'safe', '6S': 'safe' })
  expect(claimsFor(after(game, pass('2D', 'safe'), stance('agree')), P).JD).toBe('keyword,safe')
})

test.each([
  ['agent', 'agent', 'trust', 'trust', [1, 1]],
  ['agent', 'agent', 'accuse', 'trust', [0, 2]],
  ['agent', 'agent', 'accuse', 'accuse', [1, 1]],
  ['agent', 'chameleon', 'accuse', 'trust', [1, 1]],
  ['agent', 'chameleon', 'accuse', 'accuse', [2, 0]],
  ['agent', 'chameleon', 'trust', 'trust', [0, 3]],
  ['agent', 'chameleon', 'trust', 'accuse', [1, 2]],
  ['chameleon', 'chameleon', 'accuse', 'accuse', [1, 1]],
  ['chameleon', 'chameleon', 'accuse', 'trust', [3, 0]],
  ['chameleon', 'chameleon', 'trust', 'trust', [2, 2]],
])('Standard: %s and %s call %s and %s, and score %j', (roleOfP, roleOfQ, ofP, ofQ, points) => {
  expect(recordOf(after(beforeTheCall([roleOfP, roleOfQ]), call(ofP), call(ofQ))).points).toEqual(points)
})

test.each([
  ['accuse', 'trust', [0, 1]],
  ['accuse', 'accuse', [0, 1]],
  ['trust', 'trust', [2, 0]],
  ['trust', 'accuse', [2, 0]],
])("Original: the agent's %s scores and the chameleon's %s does not", (ofAgent, ofChameleon, points) => {
  const game = after(duelGame({ rules: 'original' }), ...passing('9C 7S JD 2D'), call(ofChameleon), call(ofAgent))
  expect(recordOf(game).points).toEqual(points)
})

test('the role claimed in a final call scores nothing', () => {
  const game = after(duelGame(), ...DUEL_ROUNDS, call('trust', 'chameleon'), call('trust', 'chameleon'))
  expect(recordOf(game).points).toEqual([3, 0])
})

test('Standard: only a card that was disagreed with turns up before the reveal', () => {
  const seen = (game, seat) => viewFor(game, seat).passes.map(({ card }) => card)
  const game = after(duelGame(), ...DUEL_ROUNDS)
  expect(seen(after(duelGame(), pass('9C', 'safe')), Q)).toEqual([null])
  expect(seen(game, P)).toEqual(['9C', null, 'JD', '2D'])
  expect(seen(game, Q)).toEqual(['9C', '7S', null, '2D'])
  expect(seen(game, null)).toEqual(['9C', null, null, '2D'])
  expect(seen(finishedDuel(), null)).toEqual(['9C', '7S', 'JD', '2D'])
})

test('Standard: a claim needs no text', () => {
  expect(after(duelGame(), { ...pass('9C', 'safe'), signal: '' }).passes).toHaveLength(1)
})

test('Original: the card is face up before the stance, and a player may disagree twice', () => {
  const rounds = [pass('9C'), stance('disagree'), pass('7S'), stance('agree'), pass('JD')]
  const view = viewFor(after(duelGame({ rules: 'original' }), ...rounds), Q)
  expect(view.passes.at(-1).card).toBe('JD')
  expect(view.you.legal.stances).toEqual(['agree', 'disagree'])
})
