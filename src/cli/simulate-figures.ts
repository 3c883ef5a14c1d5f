import { at, deliveredIn, isLie, KEYWORD_COUNT, MODES, opponent, range } from '../game'
import type { GameRecord, ModeName, Role, Rules, Seat } from '../game'
import type { Played } from './simulate-table'

/** What one game says about a figure, or null if it says nothing. */
type Observe = (played: Played, seat: Seat) => number | null

interface Measure {
  name: string
  label: string
  unit: 'points' | 'share'
  bySeat?: true
  observe: Observe
}

export interface Estimate {
  mean: number | null
  /** The 95% confidence interval; null with fewer than two observations. */
  interval: [number, number] | null
}

export interface Figure extends Omit<Measure, 'observe'> {
  /** One a seat, or one for the table. */
  estimates: Estimate[]
}

const Z_95 = 1.96

/** The seats of one game do not vary independently, so their average is one observation. */
function amongRole(role: Role | null, score: (record: GameRecord, seat: Seat) => number | boolean): Observe {
  return ({ record }) => {
    const seats = range(record.roles.length).filter((seat) => !role || record.roles[seat] === role)
    return seats.length ? seats.reduce((sum, seat) => sum + Number(score(record, seat)), 0) / seats.length : null
  }
}

const pointsOf = (record: GameRecord, seat: Seat) => at(record.points, seat)
const pointsAs =
  (role: Role): Observe =>
  ({ record }, seat) =>
    record.roles[seat] === role ? pointsOf(record, seat) : null

const COMMON: Measure[] = [
  { name: 'agentPoints', label: 'Points an agent', unit: 'points', observe: amongRole('agent', pointsOf) },
  { name: 'chameleonPoints', label: 'Points a chameleon', unit: 'points', observe: amongRole('chameleon', pointsOf) },
  {
    name: 'pointsBySeat',
    label: 'Points a game',
    unit: 'points',
    bySeat: true,
    observe: ({ record }, seat) => pointsOf(record, seat),
  },
  { name: 'agentPointsBySeat', label: 'Points as an agent', unit: 'points', bySeat: true, observe: pointsAs('agent') },
  {
    name: 'chameleonPointsBySeat',
    label: 'Points as a chameleon',
    unit: 'points',
    bySeat: true,
    observe: pointsAs('chameleon'),
  },
  {
    name: 'matchesWonBySeat',
    label: 'Matches won',
    unit: 'share',
    bySeat: true,
    observe: ({ winners }, seat) => winners && Number(winners.includes(seat)) / winners.length,
  },
]

const FOUR: Measure[] = [
  {
    name: 'missionsCompleted',
    label: 'Missions completed',
    unit: 'share',
    observe: ({ record }) => Number(deliveredIn(record).length === KEYWORD_COUNT),
  },
  {
    name: 'agentVotesRight',
    label: 'Agent votes right',
    unit: 'share',
    observe: amongRole('agent', ({ votes, roles }, seat) => votes?.[seat] === roles.indexOf('chameleon')),
  },
]

const VERDICTS_RIGHT: Measure = {
  name: 'verdictsRight',
  label: 'Verdicts right',
  unit: 'share',
  observe: amongRole(
    null,
    ({ calls, roles }, seat) => (calls?.[seat]?.verdict === 'accuse') === (roles[opponent(seat)] === 'chameleon'),
  ),
}

const CAUGHT: Measure = {
  name: 'chameleonsCaught',
  label: 'Chameleons caught lying',
  unit: 'share',
  observe: amongRole('chameleon', ({ passes, keywords }, seat) =>
    passes.some((pass) => pass.from === seat && pass.stance === 'disagree' && isLie(pass, keywords)),
  ),
}

/** Running sums, so that a long run keeps no games. */
class Tally {
  private count = 0
  private sum = 0
  private squares = 0

  add(value: number | null) {
    if (value === null) return
    this.count += 1
    this.sum += value
    this.squares += value ** 2
  }

  estimate(ceiling: number): Estimate {
    if (this.count === 0) return { mean: null, interval: null }
    const mean = this.sum / this.count
    if (this.count === 1) return { mean, interval: null }
    const variance = Math.max(0, this.squares - this.sum * mean) / (this.count - 1)
    const margin = Z_95 * Math.sqrt(variance / this.count)
    return { mean, interval: [Math.max(0, mean - margin), Math.min(ceiling, mean + margin)] }
  }
}

/** The balance figures of a run of games. */
export class Scoreboard {
  matches = 0
  private readonly rows: (Measure & { tallies: Tally[] })[]

  constructor(mode: ModeName, rules: Rules) {
    const own = mode === 'four' ? FOUR : [VERDICTS_RIGHT, ...(MODES.duel.hasClaims(rules) ? [CAUGHT] : [])]
    this.rows = [...own, ...COMMON].map((measure) => ({
      ...measure,
      tallies: range(measure.bySeat ? MODES[mode].seats : 1).map(() => new Tally()),
    }))
  }

  add(played: Played) {
    if (played.winners) this.matches += 1
    for (const { tallies, observe } of this.rows) tallies.forEach((tally, seat) => tally.add(observe(played, seat)))
  }

  figures(): Figure[] {
    return this.rows.map(({ name, label, unit, bySeat, tallies }) => {
      const estimates = tallies.map((tally) => tally.estimate(unit === 'share' ? 1 : Infinity))
      return { name, label, unit, bySeat, estimates }
    })
  }
}
