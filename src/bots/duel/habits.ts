import { isLie, opponent, sum, type RecordedPass, type DuelView } from '../../game'
import type { PublicSight } from '../sight'

/** Each game counts this much of the one after it, so that a change of habit is noticed. */
const MEMORY = 0.8

/** Above 0 if it tends to happen with the first card, below 0 if with the second. */
function lean(games: boolean[][]): number {
  return games.reduce((leaning, [first, second]) => leaning * MEMORY + Number(first) - Number(second), 0)
}

/** For each game of the match in which the opponent lied: whether with the first card, and with the second. */
export function liesOf({ past, seat }: PublicSight<DuelView>): boolean[][] {
  return past
    .map(({ passes, keywords }) => passes.filter((pass) => pass.to === seat).map((pass) => isLie(pass, keywords)))
    .filter((lies) => lies.includes(true))
}

export const lyingLean = (sight: PublicSight<DuelView>) => lean(liesOf(sight))

export function challengingLean({ past, seat }: PublicSight<DuelView>): number {
  const challenges = (passes: RecordedPass[]) =>
    passes.filter((pass) => pass.to === opponent(seat)).map((pass) => pass.stance === 'disagree')
  return lean(past.map((record) => challenges(record.passes)))
}

/** The chance that this opponent, as a chameleon, tells the truth with the card at `turn`. */
export function chanceOfTruth(sight: PublicSight<DuelView>, turn: number): number {
  const lies = liesOf(sight)
  return (1 + sum(lies.map((game) => Number(!game[turn])))) / (2 + lies.length)
}
