import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../src/cli/simulate-table'
import { DECK, isKeyCard, legalFor, misdeal, MODES, phaseOf, pick, play, range, rankOf } from '../../src/game'
import { recordOf, replay, shuffle, STANCES, startGame, stepOf, suspectsIn, viewFor } from '../../src/game'
import { DealSchema, GameViewSchema } from '../../src/protocol/game-schemas'
import { claim, SIZES, smoke } from './party-tables'
import { legalActions, randomGame, stance, vote } from './tables'

const overTheWire = (value) => JSON.parse(JSON.stringify(value))
const count = (items, holds) => items.filter(holds).length
const isLie = (pass) => pass.claim !== undefined && pass.card[0] !== pass.claim

// The outcome and what a seat may know are worked out here from the rules, not by the code that is on trial.

function scoreAgain({ roles, votes, dispatches }) {
  const agentsTake = ({ passes }) =>
    passes.some((pass) => pass.stance === 'disagree' && isLie(pass)) ||
    count(passes, (pass) => pass.stance === 'agree' && !isLie(pass)) === 3
  const got = (seat) => count(votes, (target) => target === seat)
  const beatsEveryAgent = (seat) => roles.every((role, other) => role === 'chameleon' || got(seat) > got(other))
  const unmasked = roles.some((role, seat) => role === 'chameleon' && beatsEveryAgent(seat))
  const agentsWin = count(dispatches, agentsTake) + Number(unmasked) >= 2
  return roles.map((role, seat) =>
    role === 'agent' ? 2 * agentsWin + Number(roles[votes[seat]] === 'chameleon') : 3 * !agentsWin + Number(!unmasked),
  )
}

function firstReport({ passes }) {
  const inSlots = passes.filter((pass) => pass.dispatch === 0 && pass.stance === 'agree')
  return inSlots.length === 3 ? count(inSlots, isLie) : null
}

/** The same moves with other roles, face-down cards and votes; null if that is no such game, or `seat` could tell. */
function twinOf(game, moves, seat, random) {
  const { deal } = game
  const roles = deal.roles[seat] === 'chameleon' || random(2) ? deal.roles : shuffle(deal.roles, random)
  if (roles[seat] !== deal.roles[seat]) return null
  const dispatches = deal.dispatches.map(({ keywords, hands }, dispatch) => {
    const passes = game.passes.filter((pass) => pass.dispatch === dispatch)
    const shown = passes.filter((pass) => !pass.claim || pass.stance === 'disagree').map(({ card }) => card)
    const seen = [...keywords, ...(hands[seat] ?? []), ...shown]
    // Suits are swapped, so that true claims stay true; a chameleon then picks its face-down card anew.
    const unseen = DECK.filter((card) => !seen.includes(card))
    const swapped = shuffle(unseen, random).sort(
      (a, b) => unseen.findIndex((card) => card[0] === a[0]) - unseen.findIndex((card) => card[0] === b[0]),
    )
    const swap = (card) => swapped[unseen.indexOf(card)] ?? card
    return { keywords, hands: hands.map((hand) => hand.map(swap)), swap, seen }
  })

  let twin = startGame({ ...deal, roles, dispatches })
  for (const move of moves) {
    let { action } = move
    if (action.type === 'pass') {
      const { swap, seen } = dispatches[game.passes[twin.passes.length].dispatch]
      const fitting = legalFor(twin, move.seat).cards.filter(
        ({ card, claims }) => claims.includes(action.claim) && !seen.includes(card),
      )
      const isHidden = !seen.includes(action.card) && fitting.length > 0
      action = { ...action, card: isHidden ? pick(fitting, random).card : swap(action.card) }
    } else if (action.type === 'vote' && move.seat !== seat) {
      action = pick(legalActions(legalFor(twin, move.seat)), random)
    }
    const outcome = play(twin, move.seat, action)
    if (!outcome.ok) return null
    twin = outcome.value
  }
  return firstReport(twin) === firstReport(game) ? twin : null
}

describe.each(SIZES)('%i seats', (size) => {
  const seats = range(size)
  const forEveryGame = (numRuns, check) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => void check(randomGame('party', 'standard', seed, size))),
      { seed: 1, numRuns },
    )

  test('a deal has its chameleons, and shares all nine key cards out evenly', () => {
    forEveryGame(50, ({ states: [{ deal }] }) => {
      expect(misdeal(deal)).toBeNull()
      expect(DealSchema.parse(overTheWire(deal))).toEqual(deal)
      expect(count(deal.roles, (role) => role === 'chameleon')).toBe(size <= 5 ? 1 : 2)
      for (const { keywords, hands } of deal.dispatches) {
        const shares = hands.map((hand) => count(hand, (card) => isKeyCard(card, keywords)))
        expect(shares.reduce((a, b) => a + b)).toBe(9)
        expect(Math.max(...shares) - Math.min(...shares)).toBeLessThan(2)
        expect(new Set([...keywords, ...hands.flat()]).size).toBe(3 + 4 * size)
      }
    })
  })

  test('the deal favours no seat', () => {
    const random = seededRandom(1)
    const deals = range(1000).map(() => MODES.party.deal('standard', size, random))
    const share = (holds) => count(deals, holds) / deals.length
    const keyCards = ({ dispatches: [{ keywords, hands }] }, seat) =>
      count(hands[seat], (card) => isKeyCard(card, keywords))
    for (const seat of seats) {
      expect(share(({ roles }) => roles[seat] === 'chameleon')).toBeCloseTo((size <= 5 ? 1 : 2) / size, 1)
      expect(share(({ first }) => first === seat)).toBeCloseTo(1 / size, 1)
      expect(share((deal) => keyCards(deal, seat) > 9 / size)).toBeCloseTo((9 % size) / size, 1)
    }
  })

  test('a game is two dispatches of at most five passes and a vote, scored by the rules', () => {
    forEveryGame(100, ({ states }) => {
      const record = recordOf(states.at(-1))
      expect(phaseOf(states.at(-1))).toBe('over')
      expect(record.dispatches.map(({ passes }) => passes.length > 0 && passes.length <= 5)).toEqual([true, true])
      expect(record.points).toEqual(scoreAgain(record))
      expect(states.findIndex((game) => viewFor(game, null).result)).toBe(states.length - 1)
    })
  })

  test('pass n is made at step 2n and answered at 2n + 1', () => {
    forEveryGame(20, ({ states, moves }) => {
      for (const [index, { action }] of moves.entries()) {
        const game = states[index]
        expect(stepOf(game)).toBe(2 * game.passes.length - Number(action.type === 'stance'))
      }
    })
  })

  test('the legal actions are exactly the accepted ones', () => {
    const named = (actions) => actions.map((action) => JSON.stringify(action)).sort()
    forEveryGame(3, ({ states }) => {
      for (const game of states) {
        for (const seat of seats) {
          const { keywords, you } = viewFor(game, seat)
          const ranks = [...keywords.map(rankOf), 'safe']
          const passes = range(size + 1).flatMap((to) =>
            [...you.hand, keywords[0]].flatMap((card) => [
              smoke(to, card),
              ...ranks.map((rank) => claim(to, card, rank)),
            ]),
          )
          const tried = [...passes, ...STANCES.map(stance), ...range(size + 1).map(vote)]
          expect(named(tried.filter((action) => play(game, seat, action).ok))).toEqual(named(legalActions(you.legal)))
        }
      }
    })
  })

  test('a record replays to the game that made it', () => {
    forEveryGame(30, ({ states }) => {
      const replayed = replay(overTheWire(recordOf(states.at(-1)))).value
      expect([replayed[0], replayed.at(-1)]).toEqual([states[0], states.at(-1)])
    })
  })

  test('a view crosses the wire whole, and public facts never mistake a role', () => {
    forEveryGame(20, ({ states, random }) => {
      for (const game of states) {
        const view = overTheWire(viewFor(game, pick([null, ...seats], random)))
        expect(GameViewSchema.parse(view)).toEqual(view)
        const wrong = suspectsIn(view).filter(({ possible, certain }, seat) =>
          game.deal.roles[seat] === 'chameleon' ? !possible : certain,
        )
        expect(wrong).toEqual([])
      }
    })
  })

  test('games that differ only in what a seat may not know look the same to it', () => {
    const differed = { roles: 0, cards: 0, secondReport: 0 }
    const secondLies = ({ passes }) => count(passes, (pass) => pass.dispatch === 1 && isLie(pass))
    forEveryGame(80, ({ states, moves, random }) => {
      const seat = pick([null, ...seats], random)
      for (const [played, game] of states.slice(0, -1).entries()) {
        const twin = twinOf(game, moves.slice(0, played), seat, random)
        if (!twin) continue
        differed.roles += Number(twin.deal.roles.join() !== game.deal.roles.join())
        differed.cards += Number(twin.passes.some((pass, index) => pass.card !== game.passes[index].card))
        differed.secondReport += Number(phaseOf(game) === 'decide' && secondLies(twin) !== secondLies(game))
        expect(JSON.stringify(viewFor(twin, seat))).toBe(JSON.stringify(viewFor(game, seat)))
      }
    })
    expect(Math.min(...Object.values(differed))).toBeGreaterThan(0)
  })

  test('chameleons know each other, and agents know nobody', () => {
    forEveryGame(10, ({ states: [game] }) => {
      const chameleons = seats.filter((seat) => game.deal.roles[seat] === 'chameleon')
      for (const seat of seats) {
        const known = chameleons.includes(seat) ? chameleons.filter((other) => other !== seat) : []
        expect(viewFor(game, seat).you.partners).toEqual(known)
      }
    })
  })
})
