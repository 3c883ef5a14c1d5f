import { rankOf } from '../../src/game'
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
