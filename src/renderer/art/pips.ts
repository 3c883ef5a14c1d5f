import type { Rank } from '../../game'

/** From the centre of the card. */
type Spot = readonly [x: number, y: number]

const columns = (...rows: number[]) => rows.flatMap((y) => [-15.5, 15.5].map((x): Spot => [x, y]))
const middle = (...rows: number[]) => rows.map((y): Spot => [0, y])

export const PIPS: Partial<Record<Rank, readonly Spot[]>> = {
  2: middle(-40, 40),
  3: middle(-40, 0, 40),
  4: columns(-40, 40),
  5: [...columns(-40, 40), ...middle(0)],
  6: columns(-40, 0, 40),
  7: [...columns(-40, 0, 40), ...middle(-20)],
  8: [...columns(-40, 0, 40), ...middle(-20, 20)],
  9: [...columns(-42, -14, 14, 42), ...middle(0)],
  T: [...columns(-42, -14, 14, 42), ...middle(-28, 28)],
}
