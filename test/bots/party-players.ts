import { playGame, seededRandom } from '../../src/cli/simulate-table'
import { MODES, range, rankOf } from '../../src/game'
import { expert } from './table'

/** An expert but for one habit, which `change` puts into each action. */
const withHabit = (change) => ({
  ...expert,
  act: (sight, random) => change(expert.act(sight, random), sight.view.you),
})

/** Swaps the card of a chameleon's every claim for one that makes it a lie, or true, where the hand allows. */
const lying = (always) =>
  withHabit((action, { role, hand }) => {
    if (role !== 'chameleon' || !action.claim || (rankOf(action.card) !== action.claim) === always) return action
    return { ...action, card: hand.find((card) => (rankOf(card) !== action.claim) === always) ?? action.card }
  })

const taking = (stance) => withHabit((action) => (action.type === 'stance' ? { ...action, stance } : action))

export const HABITS = {
  'always lies': lying(true),
  'never lies': lying(false),
  'always agrees': taking('agree'),
  'always disagrees': taking('disagree'),
}

/**
 * The points of `player` in each game, in matches of the usual length at a table of `others`. Each game has its own
 * seed, so two players get the same deals and the same luck, and the difference between them shows in far fewer games.
 */
export function pointsAtSeatZero(player, others, seats, games) {
  const players = range(seats).map((seat) => (seat === 0 ? player : others))
  let past = []
  return range(games).map((seed) => {
    const random = seededRandom(seed)
    if (past.length === MODES.party.length.usual) past = []
    const { record } = playGame(MODES.party.deal('standard', seats, random), players, past, random)
    past.push(record)
    return record.points[0]
  })
}
