import { at, emptySlots, passesIn, passesToSpare, receiversFor } from '../../game'
import type { PartyView, Rank, Route, Seat } from '../../game'
import type { Holdings } from './hearsay'
import type { Suspicion } from './suspicion'

/** A dispatch as a courier finds it. */
export interface Position {
  courier: Seat
  slots: readonly Rank[]
  spare: number
  routes: readonly Route[]
}

/** By the passes to spare: how often a chameleon who is courier wrecks the dispatch, and one who is only receiver. */
const HARM_AS_COURIER = [0.85, 0.55, 0.4]
const HARM_AS_RECEIVER = [0.5, 0.2, 0.15]
/** By the passes to spare: the chance of getting a card past an agent's doubts. */
const UNHINDERED = [0.88, 0.96, 1]

export function positionOf(view: PartyView, courier: Seat): Position {
  const passes = passesIn(view, view.dispatches.length - 1)
  return { courier, slots: emptySlots(view.keywords, passes), spare: passesToSpare(passes), routes: passes }
}

/** The position after a pass that fills a slot, or else is wasted. */
export function afterPass({ courier, slots, spare, routes }: Position, to: Seat, filled?: Rank): Position {
  return {
    courier: to,
    slots: slots.filter((rank) => rank !== filled),
    spare: filled ? spare : spare - 1,
    routes: [...routes, { from: courier, to }],
  }
}

/** Reckons the chance that the empty slots are all filled truly, if every courier picks the best chain of holders. */
export function planner(holdings: Holdings, suspicion: Suspicion): (position: Position) => number {
  const known = new Map<string, number>()

  function hope(position: Position): number {
    const { courier, slots, spare, routes } = position
    if (spare < 0) return 0
    const harm = slots.length === 0 ? HARM_AS_RECEIVER : HARM_AS_COURIER
    const honest = 1 - at(suspicion, courier) * at(harm, spare)
    if (slots.length === 0) return honest

    const been = routes.reduce((seats, { from }) => seats | (1 << from), 0)
    const key = `${courier} ${spare} ${been} ${slots.join('')}`
    const value = known.get(key) ?? honest * at(UNHINDERED, spare) * ofBestPass(position)
    known.set(key, value)
    return value
  }

  /** The courier fills the best slot that it holds a card for, and failing all lays a smoke screen. */
  function ofBestPass(position: Position): number {
    const receivers = receiversFor(position.courier, position.routes, suspicion.length)
    const ofFilling = (rank?: Rank) => Math.max(...receivers.map((to) => hope(afterPass(position, to, rank))))
    const options = position.slots
      .map((rank) => ({ rank, chance: at(holdings, position.courier).get(rank) ?? 0 }))
      .filter(({ chance }) => chance > 0)
      .map(({ rank, chance }) => ({ chance, value: ofFilling(rank) }))
      .sort((a, b) => b.value - a.value)

    let expected = 0
    let nothingYet = 1
    for (const { chance, value } of options) {
      expected += nothingYet * chance * value
      nothingYet *= 1 - chance
    }
    return nothingYet > 0 ? expected + nothingYet * ofFilling() : expected
  }

  return hope
}
