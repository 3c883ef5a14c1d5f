import { at, emptySlots, isCaughtLie, KEYWORD_COUNT, passesIn, range, receiversFor, sum, teamsOf } from '../../game'
import type { PartyPassView, Seat } from '../../game'
import type { Habit } from './habits'
import { holdingsIn, type Table } from './hearsay'
import { leaning, LIE_TO_PARTNER, oddsAt, PICKS_PARTNER, SECOND_LIE } from './odds'

/** One possible set of chameleons, weighed by how well it explains the game so far. */
export interface Team {
  seats: Seat[]
  weight: number
  /** The chance, if they are the chameleons, that no false card lies in the latest dispatch. */
  allTrue: number
}

/** People do the unexpected, so only the cards and the reports ever rule a team out. */
const SURPRISE = 0.03
/** What is left of a team that is ruled out. An exposed chameleon, who counts itself an agent, has only those. */
const RULED_OUT = 1e-9

/** How likely a pass is under a team: by the number of false cards in the slots after it, given those before. */
type Step = (team: readonly Seat[], byLies: readonly number[]) => number[]

const hedged = (chance: number) => Math.min(Math.max(chance, SURPRISE), 1 - SURPRISE)

function smokeScreen(table: Table, pass: PartyPassView): Step {
  const { view } = table
  const passes = passesIn(view, pass.dispatch)
  const slots = emptySlots(at(view.dispatches, pass.dispatch).keywords, passes.slice(0, passes.indexOf(pass)))
  const held = at(holdingsIn(table, pass.dispatch, pass), pass.from)
  const nothingFits = hedged(slots.reduce((chance, rank) => chance * (1 - (held.get(rank) ?? 0)), 1))
  const asChameleon = nothingFits + (1 - nothingFits) * oddsAt(view, pass).stall
  return (team, byLies) => byLies.map((chance) => chance * (team.includes(pass.from) ? asChameleon : nothingFits))
}

function claim({ view }: Table, pass: PartyPassView, habits: readonly Habit[]): Step {
  const odds = oddsAt(view, pass)
  const agentChecks = leaning(hedged(odds.check), at(habits, pass.to).checks)

  const lying = (team: readonly Seat[], spoiled: boolean) => {
    if (!team.includes(pass.from)) return 0
    const usual = team.includes(pass.to) ? LIE_TO_PARTNER : odds.lie
    return leaning(spoiled ? SECOND_LIE : usual, at(habits, pass.from).lies)
  }
  const checking = (team: readonly Seat[]) => {
    if (!team.includes(pass.to)) return agentChecks
    return team.includes(pass.from) ? SURPRISE : leaning(hedged(odds.burn), at(habits, pass.to).checks)
  }

  return (team, byLies) => {
    const lie = (lies: number) => at(byLies, lies) * lying(team, lies > 0)
    const truth = (lies: number) => at(byLies, lies) - lie(lies)
    if (!pass.stance) return [...byLies]
    if (pass.stance === 'disagree')
      return byLies.map((_, lies) => checking(team) * (isCaughtLie(pass) ? lie : truth)(lies))
    return byLies.map((_, lies) => (1 - checking(team)) * (truth(lies) + (lies > 0 ? lie(lies - 1) : 0)))
  }
}

/** How much likelier the choices of receiver were under a team: a chameleon likes to pass to its partner. */
function routing({ view }: Table, team: readonly Seat[]): number {
  const factors = view.passes
    .filter(({ from }) => team.includes(from))
    .map((pass) => {
      const passes = passesIn(view, pass.dispatch)
      const receivers = receiversFor(pass.from, passes.slice(0, passes.indexOf(pass)), view.seats)
      if (!receivers.some((seat) => team.includes(seat))) return 1
      return 1 - PICKS_PARTNER + (team.includes(pass.to) ? PICKS_PARTNER * receivers.length : 0)
    })
  return factors.reduce((product, factor) => product * factor, 1)
}

/** Every possible set of chameleons, weighed from public facts by Bayes' rule. */
export function teamsAt(table: Table, habits: readonly Habit[]): Team[] {
  const { view } = table
  const dispatches = view.dispatches.map(({ report }, dispatch) => {
    const steps = passesIn(view, dispatch).map((pass) =>
      pass.claim ? claim(table, pass, habits) : smokeScreen(table, pass),
    )
    return { report, steps }
  })
  const noLiesYet = range(KEYWORD_COUNT + 1).map((lies) => Number(lies === 0))

  return teamsOf(view.seats, view.chameleons).map((seats) => {
    let weight = 1
    let allTrue = 1
    for (const { report, steps } of dispatches) {
      const byLies = steps.reduce((chances, step) => step(seats, chances), noLiesYet)
      const likelihood = report === null ? sum(byLies) : at(byLies, KEYWORD_COUNT - report)
      weight *= likelihood || RULED_OUT
      allTrue = at(byLies, 0) / (sum(byLies) || 1)
    }
    return { seats, weight: weight * routing(table, seats), allTrue }
  })
}
