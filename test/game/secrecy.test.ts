import fc from 'fast-check'
import { expect, test } from 'vitest'
import { delivered, legalFor, MODES, pick, play, range, ROLES, shuffle, startGame, viewFor } from '../../src/game'
import { legalActions, randomGame, VARIANTS } from './tables'

// What a seat may know is worked out here from the rules, never from `viewFor`, which is what is on trial.

function cardsKnownTo(seat, { deal, passes }) {
  const faceDown = deal.mode === 'duel' && deal.rules === 'standard'
  const drawn = passes.flatMap(({ from, stance }, round) => (from === seat && stance ? [deal.deck[round]] : []))
  const shown = passes.filter(({ stance }) => !faceDown || stance === 'disagree').map(({ card }) => card)
  return new Set([...deal.keywords, ...(deal.hands[seat] ?? []), ...drawn, ...shown])
}

function countsOf({ deal, passes }) {
  if (deal.mode === 'duel' || deal.rules === 'original') return ''
  const laps = [4, 8].filter((rounds) => passes[rounds - 1]?.stance)
  const chameleon = deal.roles.indexOf('chameleon')
  return laps.map((rounds) => delivered(passes.slice(0, rounds), deal.keywords, chameleon).length).join()
}

/** The same moves with the hidden cards, roles, missions and decisions drawn again; null if that is no such game. */
function twinOf(game, moves, seat, random) {
  const { deal } = game
  const known = cardsKnownTo(seat, game)
  const hidden = [...deal.hands.flat(), ...deal.deck].filter((card) => !known.has(card))
  const shuffled = shuffle(hidden, random)
  const swap = (card) => shuffled[hidden.indexOf(card)] ?? card

  const oneChameleon = deal.mode === 'four' || deal.rules === 'original'
  const roles = oneChameleon ? shuffle(deal.roles, random) : deal.roles.map(() => pick(ROLES, random))
  if (seat !== null && roles[seat] !== deal.roles[seat]) return null

  const [a, two, three, four] = deal.order
  const lastTwoSecret = deal.mode === 'four' && moves.length < 2 && seat !== three && seat !== four
  const order = lastTwoSecret ? [a, two, four, three] : deal.order

  let twin = startGame({
    ...deal,
    roles,
    order,
    hands: deal.hands.map((hand) => hand.map(swap)),
    deck: deal.deck.map(swap),
  })
  for (const move of moves) {
    let { action } = move
    if (action.type === 'pass') action = { ...action, card: swap(action.card) }
    else if (action.type !== 'stance' && move.seat !== seat) {
      action = pick(legalActions(legalFor(twin, move.seat)), random)
    }
    const outcome = play(twin, move.seat, action)
    if (!outcome.ok) return null
    twin = outcome.value
  }
  return countsOf(twin) === countsOf(game) ? twin : null
}

test.each(VARIANTS)('%s, %s: games that differ only in what a seat may not know look the same to it', (mode, rules) => {
  const watchers = fc.constantFrom(null, ...range(MODES[mode].seats.usual))
  let otherRoles = 0
  fc.assert(
    fc.property(fc.nat(), watchers, (seed, seat) => {
      const { states, moves, random } = randomGame(mode, rules, seed)
      for (const [played, game] of states.slice(0, -1).entries()) {
        const twin = twinOf(game, moves.slice(0, played), seat, random)
        if (!twin) continue
        if (twin.deal.roles.join() !== game.deal.roles.join()) otherRoles += 1
        expect(JSON.stringify(viewFor(twin, seat))).toBe(JSON.stringify(viewFor(game, seat)))
      }
    }),
    { seed: 1, numRuns: 200 },
  )
  expect(otherRoles).toBeGreaterThan(100)
})
