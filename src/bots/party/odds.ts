import { at, passesIn, passesToSpare, type PartyPassView, type PartyView } from '../../game'

// How a chameleon mixes its play. It is no secret: chameleons play by these odds, and agents reason from them.

/** Where the game stands at a pass. */
export interface Situation {
  /** For the chameleons: in the first dispatch, or in the second after taking or losing the first. */
  standing: 'level' | 'ahead' | 'behind'
  /** How many more passes the dispatch can waste: 0, 1 or 2. */
  spare: number
}

type Odds = Record<Situation['standing'], readonly number[]>

/** Each list is by the passes to spare. With none, a check that fails loses the dispatch, so lies are safest then. */
const LIE: Odds = { level: [0.7, 0.45, 0.35], ahead: [0.6, 0.3, 0.25], behind: [0.9, 0.7, 0.6] }

/** Spending a pass on a smoke screen, though it holds a card that fits. */
const STALL: Odds = { level: [0.15, 0.04, 0.03], ahead: [1, 0.2, 0.1], behind: [0.1, 0.04, 0.03] }

/** Burning an agent's card that an agent would have let through. */
const BURN: Odds = { level: [0.3, 0.1, 0.1], ahead: [1, 0.4, 0.3], behind: [0.4, 0.1, 0.1] }

/** A partner never checks. */
export const LIE_TO_PARTNER = 0.9
/** One false card spoils a dispatch, and a second tells HQ too much. */
export const SECOND_LIE = 0.03

const lookUp = (odds: Odds) => (situation: Situation) => at(odds[situation.standing], Math.max(0, situation.spare))

export const lieChance = lookUp(LIE)
export const stallChance = lookUp(STALL)
export const burnChance = lookUp(BURN)

/** A chance with its odds multiplied. */
export const leaning = (chance: number, factor: number) => (chance * factor) / (chance * factor + 1 - chance)

/** The situation before a pass was made, or else now. */
export function situationAt(view: PartyView, pass?: PartyPassView): Situation {
  const dispatch = pass?.dispatch ?? view.dispatches.length - 1
  const passes = passesIn(view, dispatch)
  const spare = passesToSpare(pass ? passes.slice(0, passes.indexOf(pass)) : passes)
  if (dispatch === 0) return { standing: 'level', spare }
  return { standing: view.score[0] === 'chameleons' ? 'ahead' : 'behind', spare }
}
