import { ROUNDS_A_LAP, type Route, type Seat, type FourView } from '../../game'
import type { PublicSight, Remark } from '../sight'
import { keywordsIn, pileOfRanks, type Pile } from './piles'

/** What a seat says it holds, before the pass of `round`. */
export interface Holding {
  round: number
  keywords: Pile
}

export interface Request {
  by: Seat
  keywords: Pile
  /** A quick phrase, as against a bot's suggestion, which tells another bot nothing new. */
  insistent: boolean
}

export interface Opinion {
  by: Seat
  about: Seat
  trusts: boolean
}

/** What has been said that still stands. Saying a thing twice adds nothing, and nonsense drops out. */
export interface Hearsay {
  /** By seat. */
  holdings: (Holding | undefined)[]
  /** Made of this seat, and not yet met by anyone. */
  requests: Request[]
  opinions: Opinion[]
}

/** A quick phrase may be a signal as well as a remark. */
function everythingSaid({ view, talk }: PublicSight<FourView>): Remark[] {
  const signals = view.passes.flatMap(({ from, signal }, round) =>
    typeof signal === 'string' ? [] : [{ seat: from, step: round * 2 + 1, phrase: signal }],
  )
  return [...signals, ...talk].sort((a, b) => a.step - b.step)
}

export function hearsayOf(sight: PublicSight<FourView>, moves: readonly (Route & { card: Pile })[]): Hearsay {
  const holdings: Hearsay['holdings'] = []
  const requests = new Map<Seat, Request>()
  const opinions = new Map<string, Opinion>()

  for (const { seat: by, step, phrase } of everythingSaid(sight)) {
    const round = Math.ceil(step / 2)
    const named = phrase.ranks ? keywordsIn(pileOfRanks(phrase.ranks, sight.view.keywords)) : 0
    const about = phrase.seat
    if (phrase.key === 'holdNone') {
      holdings[by] = { round, keywords: 0 }
    } else if (phrase.key === 'hold') {
      // "I hold 7", said while passing a 7, may mean that very card.
      const inPlay = step % 2 === 1 ? moves[round - 1] : undefined
      const keywords = inPlay?.from === by ? named & ~inPlay.card : named
      // People name their cards one at a time.
      const earlier = holdings[by]?.round === round ? holdings[by].keywords : 0
      if (keywords) holdings[by] = { round, keywords: keywords | earlier }
    } else if (phrase.key === 'send' || phrase.key === 'request') {
      const since = moves.slice(round)
      const stands = since.length < ROUNDS_A_LAP && !since.some(({ from, card }) => from === sight.seat || card & named)
      if (!stands) requests.delete(by)
      else if (named && by !== sight.seat && (about ?? sight.seat) === sight.seat) {
        requests.set(by, { by, keywords: named, insistent: phrase.key === 'send' })
      }
    } else if ((phrase.key === 'suspect' || phrase.key === 'trust') && about !== undefined && about !== by) {
      opinions.set(`${by} ${about}`, { by, about, trusts: phrase.key === 'trust' })
    }
  }
  return { holdings, requests: [...requests.values()], opinions: [...opinions.values()] }
}
