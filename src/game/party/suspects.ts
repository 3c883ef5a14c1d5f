import { KEYWORD_COUNT } from '../cards'
import { caughtLie, suspectsFrom, teamsOf, type Clue, type Suspect } from '../clues'
import { accepted, isCaughtLie, passesIn } from './dispatch'
import type { PartyView } from './types'

type Table = Pick<PartyView, 'seats' | 'chameleons' | 'passes'> & { dispatches: { report: number | null }[] }

/** What a dispatch proves: who lied, or that chameleons gave at least as many of its cards as HQ found false. */
function cluesFrom(table: Table, report: number | null, dispatch: number): Clue[] {
  const passes = passesIn(table, dispatch)
  const lie = passes.find(isCaughtLie)
  if (lie) return [caughtLie(table.passes.indexOf(lie), lie.from)]
  if (report === null) return []
  const givers = accepted(passes).map((pass) => pass.from)
  const fits: Clue['fits'] = (team) => givers.filter((giver) => team.includes(giver)).length >= KEYWORD_COUNT - report
  return [{ evidence: { kind: 'report', index: dispatch, count: report }, fits }]
}

export function suspects(table: Table): Suspect[] {
  const clues = table.dispatches.flatMap(({ report }, dispatch) => cluesFrom(table, report, dispatch))
  return suspectsFrom(table.seats, teamsOf(table.seats, table.chameleons), clues)
}
