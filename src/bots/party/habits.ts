import { allPasses, isFalseClaim, range } from '../../game'
import type { Level } from '../mode-bot'
import type { Table } from './hearsay'

/** How a player differs from the usual, as factors on the odds of lying as a chameleon and of disagreeing. */
export interface Habit {
  lies: number
  checks: number
}

/** The usual share, and how many observations it counts as. */
const LYING = { share: 0.55, weight: 3 }
const CHECKING = { share: 0.25, weight: 4 }

function factorFrom(observed: readonly boolean[], { share, weight }: typeof LYING): number {
  const times = observed.filter(Boolean).length
  const odds = (times + weight * share) / (observed.length - times + weight * (1 - share))
  return odds / (share / (1 - share))
}

/** By seat. Only an expert learns from the match's earlier games. */
export function habitsAt(level: Level, { view, past }: Table): Habit[] {
  const games = level === 'expert' ? past.map((record) => ({ roles: record.roles, passes: allPasses(record) })) : []
  return range(view.seats).map((seat) => {
    const asChameleon = games.filter(({ roles }) => roles[seat] === 'chameleon').flatMap(({ passes }) => passes)
    const claims = asChameleon.filter((pass) => pass.from === seat && pass.claim)
    const answers = games.flatMap(({ passes }) => passes).filter((pass) => pass.to === seat && pass.stance)
    return {
      lies: factorFrom(claims.map(isFalseClaim), LYING),
      checks: factorFrom(
        answers.map((pass) => pass.stance === 'disagree'),
        CHECKING,
      ),
    }
  })
}
