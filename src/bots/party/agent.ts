import { accepted, at, passesIn, type PartyPassView, type Rank, type Seat } from '../../game'
import { currentDispatch, holdingsIn, type Holdings, type Table } from './hearsay'
import { leaning, oddsAt, type Odds } from './odds'
import { afterPass, planner, positionOf } from './plan'
import { suspicionFrom, type Reading } from './suspicion'

/** A pass, without its card. With no claim it is a smoke screen. */
export interface Plan {
  to: Seat
  claim?: Rank
  /** How good an agent would think it. */
  worth: number
}

/** How sharply the chance of a check follows what it gains. Agents mix, or a chameleon would know when to lie. */
const SHARPNESS = 6
/** A person should get a turn in every game, and may hold what they have not announced. */
const COURTESY = 0.15

/** The holdings as the table has heard them, with one seat's own put right. */
function holdingsWith(table: Table, seat: Seat, ranks?: readonly Rank[]): Holdings {
  const heard = holdingsIn(table, currentDispatch(table))
  return ranks ? heard.with(seat, new Map(ranks.map((rank) => [rank, 1]))) : heard
}

/** Every pass that an agent could make in this seat, holding cards for these empty slots. */
export function plansFor(reading: Reading, receivers: readonly Seat[], ranks: readonly Rank[]): Plan[] {
  const { table } = reading
  const { view, seat, bots } = table
  const hope = planner(holdingsWith(table, seat, ranks), suspicionFrom(reading, seat))
  const position = positionOf(view, seat)
  const isLeftOut = (to: Seat) => !bots.includes(to) && !view.passes.some((pass) => pass.from === to)
  return (ranks.length > 0 ? ranks : [undefined]).flatMap((claim) =>
    receivers.map((to) => {
      const worth = hope(afterPass(position, to, claim)) + (isLeftOut(to) ? COURTESY : 0)
      return { to, claim, worth }
    }),
  )
}

/** The chance that an agent who is handed this claim disagrees. `ranks` are the key cards that it holds, if known. */
export function checkChance(
  reading: Reading,
  pass: Pick<PartyPassView, 'from' | 'to' | 'claim'>,
  ranks?: readonly Rank[],
): number {
  const { table, habits } = reading
  const { view } = table
  const suspicion = suspicionFrom(reading, pass.to)
  const riskOf = (from: Seat, { lie }: Odds) => at(suspicion, from) * leaning(lie, at(habits, from).lies)
  const inSlots = accepted(passesIn(view, currentDispatch(table)))
  const soundSoFar = inSlots.reduce((chance, made) => chance * (1 - riskOf(made.from, oddsAt(view, made))), 1)

  const hope = planner(holdingsWith(table, pass.to, ranks), suspicion)
  const position = positionOf(view, pass.from)
  const costOfBurning = hope(afterPass(position, pass.to, pass.claim)) - hope(afterPass(position, pass.to))
  const odds = oddsAt(view)
  const risk = riskOf(pass.from, odds)
  const gain = risk - (1 - risk) * soundSoFar * costOfBurning
  return leaning(0.5, Math.exp(SHARPNESS * (gain - odds.bar)))
}
