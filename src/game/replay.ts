import { DECK, HAND_SIZE, KEYWORD_COUNT, rankOf } from './cards'
import { opponent } from './duel'
import { range } from './lists'
import { MODES } from './modes'
import { play, routeOf, startGame } from './play'
import { recordOf, type GameRecord } from './record'
import { ok, refuse, type Action, type Deal, type Decision, type Game } from './types'
import type { Result, RuleRefusal, Seat } from './types'

/** The first thing in a record that the rules could not have produced. */
export interface Fault {
  field: Exclude<keyof GameRecord, 'format' | 'mode' | 'rules'>
  /** Which pass, or whose vote or call. */
  index?: number
  reason: 'impossible' | 'wrong-route' | RuleRefusal
}

const impossible = (field: Fault['field']) => refuse<Fault>({ field, reason: 'impossible' })
const same = (a: readonly number[] | undefined, b: readonly number[] | undefined) => a?.join() === b?.join()

/** Which part of a deal is impossible, if any. */
export function misdeal(deal: Deal): Fault['field'] | null {
  const { keywords, roles, hands, deck, order } = deal
  const mode = MODES[deal.mode]
  if (keywords.length !== KEYWORD_COUNT || new Set(keywords.map(rankOf)).size !== KEYWORD_COUNT) return 'keywords'
  if (roles.length !== mode.seats) return 'roles'
  if (!same(order.toSorted(), range(mode.seats))) return deal.mode === 'four' ? 'missions' : 'passes'
  const dealt = [...keywords, ...hands.flat()]
  const fullHands = hands.length === mode.seats && hands.every((hand) => hand.length === HAND_SIZE)
  if (!fullHands || new Set(dealt).size !== dealt.length) return 'hands'
  const all = [...dealt, ...deck]
  if (all.length !== DECK.length || new Set(all).size !== DECK.length) return 'deck'
  return mode.misdeal(deal)
}

function dealOf({ mode, rules, keywords, roles, hands, deck, missions = [], passes }: GameRecord): Deal {
  const first = passes[0]?.from ?? 0
  const order = mode === 'four' ? missions.map((_, index) => missions.indexOf(index + 1)) : [first, opponent(first)]
  return { mode, rules, keywords, roles, hands, deck, order }
}

function decisionsOf({ mode, votes = [], calls = [] }: GameRecord): Decision[] {
  return mode === 'four'
    ? votes.map((target) => ({ type: 'vote', target }))
    : calls.map((call) => ({ type: 'call', ...call }))
}

/** Plays a record by the rules. Gives the game as dealt and after every action, or the first fault. */
export function replay(record: GameRecord): Result<Game[], Fault> {
  const deal = dealOf(record)
  const misdealt = misdeal(deal)
  if (misdealt) return impossible(misdealt)

  let game = startGame(deal)
  const moments = [game]
  const attempt = (seat: Seat, action: Action) => {
    const outcome = play(game, seat, action)
    if (!outcome.ok) return outcome.refusal
    game = outcome.value
    moments.push(game)
    return null
  }

  for (const [index, { from, to, card, signal, phrase, claim, stance }] of record.passes.entries()) {
    const route = routeOf(game)
    if (!route) return impossible('passes')
    const reason =
      route.from !== from || route.to !== to
        ? 'wrong-route'
        : (attempt(from, { type: 'pass', card, signal: signal.trim() ? (phrase ?? signal) : signal, claim }) ??
          attempt(to, { type: 'stance', stance }))
    if (reason) return refuse({ field: 'passes', index, reason })
  }
  if (routeOf(game)) return impossible('passes')
  if (!same(record.reports, recordOf(game).reports)) return impossible('reports')

  const [field, foreign] =
    record.mode === 'four' ? (['votes', ['calls']] as const) : (['calls', ['votes', 'missions']] as const)
  const stray = foreign.find((name) => record[name])
  if (stray) return impossible(stray)
  const decisions = decisionsOf(record)
  if (decisions.length !== deal.roles.length) return impossible(field)
  for (const [index, decision] of decisions.entries()) {
    const reason = attempt(index, decision)
    if (reason) return refuse({ field, index, reason })
  }
  return same(record.points, recordOf(game).points) ? ok(moments) : impossible('points')
}
