import { seededRandom } from '../../src/cli/simulate-table'
import { MODES, range, replay, viewFor } from '../../src/game'

/** At a table of bots, who huddle before a vote. */
export function sightOf(game, seat, talk = [], past = []) {
  const view = viewFor(game, seat)
  const huddle = MODES[game.mode].huddles && view.phase === 'decide'
  return { view, talk, past, avatars: [], bots: range(game.deal.roles.length), huddle }
}

/** A remark made at the game's present step. */
export const said = (game, seat, phrase) => ({ seat, step: viewFor(game, null).step, phrase })

/** What `choose` gives with each of many seeds. */
export const outcomes = (choose, seeds = 40) => range(seeds).map((seed) => choose(seededRandom(seed)))

export const shareOf = (items, holds) => items.filter(holds).length / items.length

/** Each state of a played game, with all that had been said before its step and up to each remark of its step. */
export function* momentsOf({ record, talk }) {
  for (const game of replay(record).value) {
    const { step } = viewFor(game, null)
    const first = talk.filter((remark) => remark.step < step).length
    const last = talk.filter((remark) => remark.step <= step).length
    for (let heard = first; heard <= last; heard++) yield { game, talk: talk.slice(0, heard), settled: heard === last }
  }
}
