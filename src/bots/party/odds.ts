import { at, passesIn, passesToSpare, type PartyPassView, type PartyView } from '../../game'
import { ONE_CHAMELEON, TWO_CHAMELEONS } from './odds-tables'

/** How bots mix their play at a pass. It is no secret: they play by these odds, and reason about others from them. */
export interface Odds {
  /** That a chameleon's claim to an agent is a lie. */
  lie: number
  /** That a chameleon lays a smoke screen, though it holds a card that fits. */
  stall: number
  /** That a chameleon disagrees with an agent, and so burns a true card. */
  burn: number
  /** That an agent disagrees. */
  check: number
  /** What a check must gain for an agent to make it every other time. */
  bar: number
}

/** How often a chameleon passes to its partner just because it is one. */
export const PICKS_PARTNER = 0.25
/** A partner never checks. */
export const LIE_TO_PARTNER = 0.9
/** One false card spoils a dispatch, and a second tells HQ too much. */
export const SECOND_LIE = 0.03

/** A chance with its odds multiplied. */
export const leaning = (chance: number, factor: number) => (chance * factor) / (chance * factor + 1 - chance)

/** How many passes a dispatch had to spare before a pass was made, or else has now. */
export function spareAt(view: PartyView, pass?: PartyPassView): number {
  const passes = passesIn(view, pass?.dispatch ?? view.dispatches.length - 1)
  return passesToSpare(pass ? passes.slice(0, passes.indexOf(pass)) : passes)
}

function standingAt(view: PartyView, dispatch: number) {
  if (dispatch === 0) return 'level'
  return view.score[0] === 'chameleons' ? 'ahead' : 'behind'
}

/** Whether one more wasted pass would give the chameleons the game. */
export const isMatchPoint = (view: PartyView) =>
  standingAt(view, view.dispatches.length - 1) === 'ahead' && spareAt(view) === 0

/** Before a pass was made, or else now. */
export function oddsAt(view: PartyView, pass?: PartyPassView): Odds {
  const table = view.chameleons === 1 ? ONE_CHAMELEON : TWO_CHAMELEONS
  return at(table[standingAt(view, pass?.dispatch ?? view.dispatches.length - 1)], spareAt(view, pass))
}
