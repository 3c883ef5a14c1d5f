import { at, KEYWORD_COUNT, passesIn, range, rankOf, sum } from '../../game'
import type { PartyPassView, PartyView, Rank, Seat } from '../../game'
import type { PublicSight, Remark } from '../sight'

export type Table = PublicSight<PartyView>

/** By seat, then by rank: the chance that it holds a key card of that rank. */
export type Holdings = ReadonlyMap<Rank, number>[]

const COPIES = KEYWORD_COUNT

export const currentDispatch = ({ view }: Table) => view.dispatches.length - 1

/** What was said while a dispatch was in play, up to its pass `before` or else until now. */
export function talkDuring({ view, talk }: Table, dispatch: number, before?: PartyPassView): Remark[] {
  const first = 2 * view.passes.filter((pass) => pass.dispatch < dispatch).length
  const last = before ? 2 * view.passes.indexOf(before) : Infinity
  return talk.filter(({ step }) => step >= first && step <= last)
}

/** The ranks that a seat has said it holds; null if it has not said. People name their cards one at a time. */
export function announcedBy(seat: Seat, talk: readonly Remark[]): Rank[] | null {
  let ranks: Rank[] | null = null
  for (const { phrase } of talk.filter((remark) => remark.seat === seat)) {
    if (phrase.key === 'holdNone') ranks = []
    if (phrase.key === 'hold') ranks = (phrase.ranks ?? []).concat(ranks ?? [])
  }
  return ranks
}

/**
 * Who holds what in a dispatch, before its pass `before` or else now. A seat is taken at its word, less what it has
 * passed; the key cards that nobody has owned to are spread over those who have not spoken.
 */
export function holdingsIn(table: Table, dispatch: number, before?: PartyPassView): Holdings {
  const { view } = table
  const all = passesIn(view, dispatch)
  const passes = before ? all.slice(0, all.indexOf(before)) : all
  const talk = talkDuring(table, dispatch, before)
  const words = range(view.seats).map((seat) => {
    const own = passes.filter((pass) => pass.from === seat)
    if (own.some((pass) => !pass.claim)) return []
    return announcedBy(seat, talk)?.filter((rank) => !own.some((pass) => pass.claim === rank)) ?? null
  })
  const silent = words.filter((word) => word === null).length

  const chanceIfSilent = (rank: Rank) => {
    const ownedTo = sum(words.map((word) => Number(word?.includes(rank) ?? false)))
    const unplaced = COPIES - ownedTo - passes.filter((pass) => pass.claim === rank).length
    return unplaced > 0 ? 1 - (1 - 1 / (silent + 1)) ** unplaced : 0
  }
  const ranks = at(view.dispatches, dispatch).keywords.map(rankOf)
  return words.map(
    (word) => new Map(ranks.map((rank) => [rank, word ? Number(word.includes(rank)) : chanceIfSilent(rank)])),
  )
}

export interface Opinion {
  by: Seat
  about: Seat
  trusts: boolean
}

/** Each seat's latest word on each other, in the order said. Saying a thing twice adds nothing. */
export function opinionsIn({ talk }: Table): Opinion[] {
  const opinions = new Map<string, Opinion>()
  for (const { seat: by, phrase } of talk) {
    const about = phrase.seat
    if (about === undefined || about === by || (phrase.key !== 'suspect' && phrase.key !== 'trust')) continue
    opinions.delete(`${by} ${about}`)
    opinions.set(`${by} ${about}`, { by, about, trusts: phrase.key === 'trust' })
  }
  return [...opinions.values()]
}
