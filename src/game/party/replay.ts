import { sameItems } from '../lists'
import { signalOf } from '../passes'
import { impossible, Replayer } from '../replayer'
import { ok, refuse, type Fault, type Result } from '../types'
import { asDecisions } from '../votes'
import { misdealOfDispatch, misdealOfTable, start } from './deal'
import { endingOf, passesIn, winnerOf } from './dispatch'
import { record } from './record'
import { turns } from './turns'
import type { DispatchRecord, PartyGame, PartyRecord, PartyRecordedPass } from './types'

type PartyReplayer = Replayer<PartyGame>

function replayPass(replayer: PartyReplayer, pass: PartyRecordedPass): Fault['reason'] | null {
  const { from, to, card, claim, stance } = pass
  if (turns.turn(replayer.game)?.seat !== from || from >= replayer.game.deal.roles.length) return 'wrong-route'
  const refusal = replayer.play(from, { type: 'pass', to, card, signal: signalOf(pass), claim })
  if (refusal) return refusal
  if (claim && stance) return replayer.play(to, { type: 'stance', stance })
  return claim || stance ? 'unpaired-stance' : null
}

function replayDispatch(replayer: PartyReplayer, given: DispatchRecord, dispatch: number): Fault | null {
  const misdealt = misdealOfDispatch(given, dispatch, replayer.game.deal.roles.length)
  if (misdealt) return misdealt
  const hasEnded = () => endingOf(passesIn(replayer.game, dispatch)) !== null
  for (const [index, pass] of given.passes.entries()) {
    const reason = hasEnded() ? 'dispatch-over' : replayPass(replayer, pass)
    if (reason) return { field: 'passes', dispatch, index, reason }
  }
  if (!hasEnded()) return { ...impossible('passes'), dispatch }
  return given.winner === winnerOf(given.passes) ? null : { ...impossible('winner'), dispatch }
}

function firstFault(replayer: PartyReplayer, given: PartyRecord): Fault | null {
  for (const [index, dispatch] of given.dispatches.entries()) {
    const fault = replayDispatch(replayer, dispatch, index)
    if (fault) return fault
  }
  const refusedVote = replayer.decide('votes', asDecisions(given.votes))
  if (refusedVote) return refusedVote
  const { winner, points } = record(replayer.game)
  if (given.winner !== winner) return impossible('winner')
  return sameItems(given.points, points) ? null : impossible('points')
}

export function replay(given: PartyRecord): Result<PartyGame[], Fault> {
  const { mode, rules, roles } = given
  const first = given.dispatches[0]?.passes[0]?.from ?? 0
  const dispatches = given.dispatches.map(({ keywords, hands }) => ({ keywords, hands }))
  const replayer = new Replayer(turns, start({ mode, rules, roles, first, dispatches }))
  const fault = misdealOfTable(given) ?? firstFault(replayer, given)
  return fault ? refuse(fault) : ok(replayer.states)
}
