import { at, MODES, viewFor, type PartyRecord, type PartyView } from '../../../game'

/** The public course of a game: all that the evidence is drawn from. */
export type Course = Pick<PartyView, 'dispatches' | 'passes' | 'score'>

/** A dispatch's passes, each with its place among the game's. */
export const numberedPasses = ({ passes }: Course, dispatch: number) =>
  passes.map((pass, index) => ({ ...pass, index })).filter((pass) => pass.dispatch === dispatch)

/** A finished game, with every card face up. Records are checked before they reach a screen. */
export function courseOf(record: PartyRecord): Course {
  const replayed = MODES.party.replay(record)
  const states = replayed.ok ? replayed.value : []
  return viewFor(at(states, states.length - 1), null)
}
