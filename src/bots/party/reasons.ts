import { accepted, at, emptySlots, isCaughtLie, KEYWORD_COUNT, passesIn } from '../../game'
import type { PartyPassView, Phrase, Seat } from '../../game'
import { announcedBy, talkDuring, type Table } from './hearsay'

// Every line here is a public fact, true whoever says it.

/** A smoke screen is worse from one who had claimed a card for an empty slot and not yet passed it. */
function onSmokeScreen(table: Table, pass: PartyPassView): Phrase {
  const { from: seat, dispatch } = pass
  const passes = passesIn(table.view, dispatch)
  const before = passes.slice(0, passes.indexOf(pass))
  const announced = announcedBy(seat, talkDuring(table, dispatch, pass)) ?? []
  const ranks = emptySlots(at(table.view.dispatches, dispatch).keywords, before)
    .filter((rank) => announced.includes(rank))
    .filter((rank) => !before.some((made) => made.from === seat && made.claim === rank))
  return ranks.length > 0 ? { key: 'heldBack', seat, ranks } : { key: 'wasted', seat }
}

/** What speaks against a seat, the weightiest first. */
export function reasonsAgainst(table: Table, seat: Seat): Phrase[] {
  const { passes, dispatches } = table.view
  const own = passes.filter((pass) => pass.from === seat)
  const lies = own.filter(isCaughtLie).map((): Phrase => ({ key: 'liar', seat }))
  const counts = accepted(own).flatMap(({ dispatch }): Phrase[] => {
    const count = at(dispatches, dispatch).report
    return count !== null && count < KEYWORD_COUNT ? [{ key: 'shortCount', seat, count }] : []
  })
  const smoke = own.filter((pass) => !pass.claim).map((pass) => onSmokeScreen(table, pass))
  const burnt = passes.flatMap((pass): Phrase[] =>
    pass.to === seat && pass.claim && pass.stance === 'disagree' && !isCaughtLie(pass)
      ? [{ key: 'burnt', seat, ranks: [pass.claim] }]
      : [],
  )
  const heldBack = smoke.filter(({ key }) => key === 'heldBack')
  return [...lies, ...heldBack, ...counts, ...burnt, ...smoke.filter(({ key }) => key === 'wasted')]
}

/** What speaks for a seat. */
export function reasonsFor({ view }: Table, seat: Seat): Phrase[] {
  return view.dispatches.flatMap(({ report, slots }): Phrase[] => {
    const gave = slots.some((pass) => pass?.from === seat)
    if (report === KEYWORD_COUNT) return gave ? [{ key: 'allTrue', seat }] : []
    return report === null || gave ? [] : [{ key: 'notAGiver', seat }]
  })
}
