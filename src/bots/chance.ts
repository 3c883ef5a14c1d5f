import { at, pick, sum, type Random } from '../game'

const GRAIN = 1_000_000
const ROUNDING = 1e-9

const fraction = (random: Random) => random(GRAIN) / GRAIN

export const happens = (chance: number, random: Random) => fraction(random) < chance

/** The items with the highest score, in their order. */
export function leading<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score)
  const top = Math.max(...scores)
  return items.filter((_, index) => at(scores, index) >= top - ROUNDING)
}

export const best = <T>(items: readonly T[], score: (item: T) => number, random: Random): T =>
  pick(leading(items, score), random)

/**
 * Draws `count` times in proportion to weight, at even intervals so that few draws are representative.
 * Each item drawn comes back once, weighing its share of the draws.
 */
export function sample<T extends { weight: number }>(items: readonly T[], count: number, random: Random): T[] {
  const interval = sum(items.map((item) => item.weight)) / count
  const drawn: T[] = []
  let reached = fraction(random) + ROUNDING
  for (const item of items) {
    const before = Math.floor(reached)
    reached += item.weight / interval
    const draws = Math.floor(reached) - before
    if (draws > 0) drawn.push({ ...item, weight: draws / count })
  }
  return drawn
}
